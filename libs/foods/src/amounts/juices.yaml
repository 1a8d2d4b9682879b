# Milliliters of juice that one medium fruit gives when squeezed by hand. A kind that is not listed goes by its weight.
lemon: 45
meyer lemon: 45
lime: 30
key lime: 12
makrut lime: 10
orange: 80
blood orange: 70
seville orange: 50
mandarin: 40
clementine: 35
tangerine: 45
grapefruit: 180
pomelo: 200
yuzu: 15
calamansi: 5
bergamot: 45
kumquat: 3
citron: 30
pomegranate: 120
passion fruit: 15
