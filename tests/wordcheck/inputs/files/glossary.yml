# Year 5 science
title: Materials
language: en
words:
  - solid: keeps its shape
  - liquid: "takes the shape of its container"
  - gas: >
      spreads out to fill
      any space
  - no: the opposite of yes
