# The repertoire's American words, as a kitchen that says "rocket" and "spring onion" has them. Unlike a country's own
# names, each must be read as the same food in any country. In a collection with a country, `food` finds its name there.
words:
  - { american: [scallion, green onion], british: spring onion, food: green onion }
  - { american: [chile, chili], british: chilli, food: chile pepper }
  - { american: [cilantro], british: fresh coriander, shownBy: coriander }
  - { american: [potato chip], british: potato crisp, shownBy: crisps }
  - { american: [poached shrimp], british: poached prawns, shownBy: prawns }
  - { american: [arugula], british: rocket }
  - { american: [eggplant], british: aubergine }
  - { american: [zucchini], british: courgette }
  - { american: [beet], british: beetroot }
  - { american: [celery root], british: celeriac }
  - { american: [golden raisin], british: sultana }
  - { american: [fava bean], british: broad bean }
  - { american: [yogurt], british: yoghurt }
  - { american: [omelet], british: omelette }
  - { american: [pita], british: pitta }
  - { american: [cornstarch], british: cornflour }
  - { american: [heavy cream], british: double cream }
  - { american: [light cream], british: single cream }
  - { american: [red pepper flakes], british: chilli flakes }
  - { american: [caramelized], british: caramelised }
  - { american: [skillet], british: frying pan }

# Names that are the same everywhere.
kept: [chili con carne, chile con queso]
