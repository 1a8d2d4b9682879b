fruit: { sour: 1, sweet: 2, intensity: 1, texture: juicy }
fruit cocktail: { aromas: [stone fruit, orchard fruit] }
citrus: { sour: 2, sweet: 1, intensity: 2, aromas: [citrus] }
lemon: { sour: 3, sweet: 0 }
meyer lemon: { sour: 2, sweet: 1, aromas: [citrus, floral], seasons: [winter] }
lime: { sour: 3, sweet: 0 }
key lime: { cuisines: [caribbean, southern] }
makrut lime: { bitter: 1, aromas: [citrus, floral], cuisines: [thai] }
orange: { sour: 1, sweet: 2, intensity: 1 }
blood orange: { aromas: [citrus, berry], cuisines: [italian], seasons: [winter] }
seville orange: { sour: 3, sweet: 0, bitter: 2, intensity: 2, cuisines: [spanish], seasons: [winter] }
mandarin: { sour: 1, sweet: 2, intensity: 1, seasons: [winter] }
grapefruit: { bitter: 1 }
pomelo: { sour: 1, bitter: 1, intensity: 1, cuisines: [southeast asian] }
kumquat: { bitter: 1, cuisines: [chinese], seasons: [winter] }
yuzu: { sour: 3, sweet: 0, aromas: [citrus, floral], cuisines: [japanese] }
calamansi: { sour: 3, sweet: 0, cuisines: [southeast asian] }
bergamot: { sweet: 0, bitter: 2, aromas: [citrus, floral], cuisines: [italian] }
citron: { sweet: 0, bitter: 1 }
berry: { aromas: [berry], seasons: [summer] }
strawberry: { seasons: [summer, spring] }
raspberry: { sour: 2, sweet: 1 }
blackberry: { seasons: [summer, autumn] }
cranberry: { sour: 3, sweet: 0, bitter: 1, intensity: 2, cuisines: [american], seasons: [autumn, winter] }
gooseberry: { sour: 2, sweet: 1, aromas: [berry, green], cuisines: [british] }
red currant: { sour: 2, sweet: 1, intensity: 2 }
black currant: { sour: 2, sweet: 1, intensity: 2 }
elderberry: { seasons: [summer, autumn] }
lingonberry: { sour: 2, sweet: 1, bitter: 1, cuisines: [nordic], seasons: [autumn] }
cloudberry: { cuisines: [nordic] }
acai: { sweet: 1, aromas: [berry, earthy], cuisines: [south american], seasons: [] }
sloe: { sour: 2, sweet: 0, bitter: 2, aromas: [stone fruit, berry], cuisines: [british], seasons: [autumn] }
sea buckthorn: { sour: 3, sweet: 0, intensity: 2, aromas: [citrus, tropical], cuisines: [nordic], seasons: [autumn] }
cape gooseberry: { sour: 2, aromas: [tropical], cuisines: [south american] }
apple: { texture: crisp, aromas: [orchard fruit], seasons: [autumn] }
granny smith apple: { sour: 2, sweet: 1 }
cooking apple: { sour: 2, sweet: 1 }
red delicious apple: { sour: 0 }
gala apple: { sour: 0 }
fuji apple: { sour: 0 }
crab apple: { sour: 2, sweet: 1 }
pear: { sour: 0, aromas: [orchard fruit], seasons: [autumn] }
asian pear: { texture: crisp, cuisines: [korean, japanese] }
quince: { sweet: 1, aromas: [orchard fruit, floral], seasons: [autumn] }
stone fruit: { aromas: [stone fruit], seasons: [summer] }
damson: { sour: 2, sweet: 1, cuisines: [british], seasons: [autumn] }
sour cherry: { sour: 2, sweet: 1, cuisines: [eastern european] }
maraschino cherry: { sour: 0, sweet: 3, aromas: [stone fruit, nutty], seasons: [] }
brandied cherry: { sour: 0, sweet: 3, intensity: 2, aromas: [stone fruit, winey], seasons: [] }
grape: { aromas: [winey] }
concord grape: { intensity: 2, aromas: [berry, winey], cuisines: [american], seasons: [autumn] }
melon: { sour: 0, aromas: [melon], seasons: [summer] }
banana: { sour: 0, texture: soft, aromas: [tropical] }
plantain: { sour: 0, sweet: 1, texture: soft, aromas: [tropical, caramel], cuisines: [caribbean, south american, african] }
pineapple: { sour: 2, intensity: 2, aromas: [tropical], cuisines: [pacific, caribbean], seasons: [summer] }
mango: { aromas: [tropical], seasons: [summer] }
green mango: { sour: 2, sweet: 0, texture: crisp, aromas: [green, tropical], cuisines: [thai, vietnamese], seasons: [] }
papaya: { sour: 0, aromas: [tropical, melon] }
green papaya: { sour: 1, sweet: 0, texture: crisp, aromas: [green, tropical], cuisines: [thai, vietnamese] }
kiwi: { sour: 2, aromas: [tropical, green] }
passion fruit: { sour: 3, sweet: 1, intensity: 2, aromas: [tropical] }
guava: { aromas: [tropical, floral], cuisines: [caribbean] }
lychee: { sour: 0, aromas: [floral, tropical], cuisines: [chinese, southeast asian] }
longan: { sour: 0, aromas: [floral, tropical], cuisines: [chinese, southeast asian] }
rambutan: { sour: 0, aromas: [floral, tropical], cuisines: [chinese, southeast asian] }
mangosteen: { aromas: [tropical], cuisines: [southeast asian] }
dragon fruit: { sour: 0, sweet: 1, aromas: [melon, tropical] }
star fruit: { aromas: [tropical], cuisines: [southeast asian] }
jackfruit: { sour: 0, sweet: 1, texture: tender, aromas: [tropical], cuisines: [southeast asian, indian] }
durian: { rich: 2, sour: 0, intensity: 3, texture: creamy, aromas: [pungent, tropical], cuisines: [southeast asian] }
breadfruit: { sour: 0, sweet: 0, texture: soft, aromas: [earthy], cuisines: [caribbean, pacific] }
ackee: { rich: 2, sour: 0, sweet: 0, texture: soft, aromas: [nutty], cuisines: [caribbean] }
soursop: { aromas: [tropical], cuisines: [south american, caribbean] }
cherimoya: { aromas: [tropical], cuisines: [south american, caribbean] }
sapodilla: { sour: 0, texture: soft, aromas: [tropical, caramel], cuisines: [mexican, caribbean] }
mamey: { sour: 0, texture: soft, aromas: [tropical, caramel], cuisines: [mexican, caribbean] }
feijoa: { aromas: [tropical], cuisines: [south american, caribbean] }
tamarillo: { sour: 2, sweet: 1, aromas: [tropical, tomato], cuisines: [south american] }
loquat: { aromas: [stone fruit] }
prickly pear: { sour: 0, aromas: [melon, berry], cuisines: [mexican] }
persimmon: { sour: 0, aromas: [honey, stone fruit], seasons: [autumn] }
pomegranate: { sour: 2, aromas: [berry], cuisines: [middle eastern], seasons: [autumn, winter] }
fig: { sour: 0, texture: soft, aromas: [dried fruit, honey], seasons: [autumn, summer] }
rhubarb: { sour: 3, sweet: 0, intensity: 2, aromas: [berry, vegetal], seasons: [spring] }
tamarind: { sour: 3, sweet: 1, intensity: 2, texture: soft, aromas: [dried fruit, tropical], cuisines: [indian, thai, mexican] }
kokum: { sour: 3, sweet: 0, intensity: 2, aromas: [dried fruit], cuisines: [indian] }
amla: { sour: 3, sweet: 0, intensity: 2, aromas: [dried fruit], cuisines: [indian] }
rose hip: { sour: 2, sweet: 1, aromas: [floral, berry] }
aloe vera: { sour: 0, sweet: 0, aromas: [green] }
sugarcane: { sour: 0, sweet: 3, aromas: [green], cuisines: [caribbean] }
dried fruit: { sour: 0, sweet: 3, intensity: 2, texture: chewy, aromas: [dried fruit] }
date: { aromas: [dried fruit, caramel], cuisines: [middle eastern, north african] }
dried apricot: { sour: 1, sweet: 2, aromas: [dried fruit, stone fruit] }
dried cranberry: { sour: 1, sweet: 2, aromas: [berry, dried fruit], seasons: [autumn, winter] }
dried cherry: { sour: 1, sweet: 2, aromas: [dried fruit, stone fruit] }
dried apple: { sweet: 2, aromas: [orchard fruit, dried fruit], seasons: [autumn] }
dried blueberry: { aromas: [berry, dried fruit] }
dried mango: { aromas: [tropical, dried fruit] }
dried pineapple: { aromas: [tropical, dried fruit] }
dried peach: { sour: 1, sweet: 2, aromas: [dried fruit, stone fruit] }
dried pear: { sweet: 2, aromas: [orchard fruit, dried fruit], seasons: [autumn] }
banana chip: { sweet: 2, intensity: 1, texture: crisp, aromas: [tropical] }
goji berry: { sweet: 2, cuisines: [chinese] }
barberry: { sour: 3, sweet: 0, aromas: [berry], cuisines: [middle eastern] }
jujube: { sweet: 2, cuisines: [chinese] }
candied fruit: { sour: 0, sweet: 3, texture: chewy, aromas: [dried fruit], seasons: [winter] }
candied cherry: { aromas: [stone fruit] }
candied pineapple: { aromas: [tropical] }
candied peel: { bitter: 1, aromas: [citrus] }
citrus peel: { bitter: 1, intensity: 1, texture: soft, aromas: [citrus] }
coconut: { rich: 2, sweet: 1, intensity: 1, texture: chewy, aromas: [coconut, tropical] }
coconut milk: { rich: 2, sweet: 1, intensity: 1, texture: creamy, aromas: [coconut, tropical], cuisines: [thai, southeast asian, caribbean] }
coconut cream: { rich: 3 }
