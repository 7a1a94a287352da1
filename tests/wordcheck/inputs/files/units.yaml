---
course: Starter
units:
  - name: Pets
    words: [hamster, rabbit]
  - name: Farm
    words:
      - term: goat
        translation: die Ziege
      - sheep
