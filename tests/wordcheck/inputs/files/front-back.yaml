- front: el gato
  back: cat
  tags: [pets]
- front: el pez
  back: fish
