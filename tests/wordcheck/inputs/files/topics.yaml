fruit:
  apple: der Apfel
  pear: die Birne
tools:
  saw: die Säge
  hammer: der Hammer
