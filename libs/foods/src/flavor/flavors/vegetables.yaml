vegetable: { intensity: 1, texture: tender, aromas: [vegetal] }
mirepoix: { sweet: 1, aromas: [onion, vegetal] }
onion: { intensity: 2, texture: crisp, aromas: [onion, pungent] }
sweet onion: { sweet: 1, intensity: 1, aromas: [onion] }
green onion: { intensity: 1, aromas: [onion, green] }
shallot: { aromas: [onion] }
pearl onion: { sweet: 1, intensity: 1, texture: tender, aromas: [onion] }
caramelized onion: { rich: 1, sweet: 2, savory: 1, texture: soft, aromas: [onion, caramel] }
leek: { sweet: 1, aromas: [onion, green] }
ramp: { intensity: 2, aromas: [garlic, onion, green], seasons: [spring] }
garlic: { intensity: 3, aromas: [garlic, pungent] }
roasted garlic: { sweet: 1, savory: 1, intensity: 2, texture: creamy, aromas: [garlic, caramel] }
black garlic: { sweet: 2, savory: 2, intensity: 2, texture: soft, aromas: [garlic, fermented, caramel], cuisines: [korean, japanese] }
green garlic: { intensity: 2, aromas: [garlic, onion, green], seasons: [spring] }
ginger-garlic paste: { hot: 1, intensity: 3, texture: creamy, aromas: [garlic, ginger], cuisines: [indian] }
leafy greens: { texture: leafy, aromas: [green] }
lettuce: { intensity: 0 }
romaine: { texture: crisp }
iceberg lettuce: { texture: crisp }
little gem lettuce: { texture: crisp }
arugula: { bitter: 1, intensity: 2, aromas: [peppery, green], cuisines: [italian] }
watercress: { bitter: 1, intensity: 2, aromas: [peppery, green], cuisines: [british], seasons: [spring] }
cress: { aromas: [peppery, green], cuisines: [british], seasons: [spring] }
mache: { aromas: [green, nutty], cuisines: [french] }
kale: { bitter: 1, aromas: [green, earthy], seasons: [autumn, winter] }
lacinato kale: { cuisines: [italian] }
swiss chard: { bitter: 1, aromas: [green, earthy], seasons: [autumn, winter] }
collard greens: { bitter: 1, aromas: [green, earthy], cuisines: [southern] }
mustard greens: { bitter: 1, intensity: 2, aromas: [pungent, green], cuisines: [southern, chinese] }
turnip greens: { bitter: 1, aromas: [green, earthy], cuisines: [southern] }
beet greens: { bitter: 1, aromas: [green, earthy], seasons: [autumn, winter] }
dandelion greens: { bitter: 3, intensity: 2, seasons: [spring] }
chicory: { bitter: 2, intensity: 2, seasons: [autumn, winter] }
endive: { bitter: 1, intensity: 1, texture: crisp, cuisines: [french] }
frisee: { bitter: 1, intensity: 1, cuisines: [french] }
escarole: { bitter: 1, intensity: 1, cuisines: [italian] }
radicchio: { texture: crisp, cuisines: [italian] }
bok choy: { cuisines: [chinese] }
choy sum: { cuisines: [chinese] }
water spinach: { cuisines: [southeast asian] }
mizuna: { aromas: [peppery, green], cuisines: [japanese] }
tatsoi: { cuisines: [chinese] }
komatsuna: { aromas: [peppery, green], cuisines: [japanese] }
sorrel: { sour: 2, intensity: 2, aromas: [green, citrus], seasons: [spring] }
purslane: { sour: 1, seasons: [summer] }
nettle: { seasons: [spring] }
chrysanthemum greens: { bitter: 1, aromas: [herbal, green], cuisines: [japanese, chinese] }
molokhia: { cuisines: [middle eastern] }
taro leaf: { cuisines: [pacific, caribbean] }
grape leaf: { sour: 1, salty: 1, aromas: [briny, green], cuisines: [greek, middle eastern] }
pea shoot: { seasons: [spring] }
sprout: { intensity: 0, texture: crisp, aromas: [green] }
bean sprout: { cuisines: [vietnamese, thai, chinese] }
soybean sprout: { intensity: 1, aromas: [green, nutty], cuisines: [korean] }
radish sprout: { intensity: 1, aromas: [peppery, green] }
broccoli sprout: { intensity: 1, aromas: [peppery, green] }
cabbage: { texture: crisp }
napa cabbage: { cuisines: [chinese, korean] }
brussels sprout: { bitter: 1, intensity: 2, aromas: [vegetal, nutty], seasons: [autumn, winter] }
broccoli: { aromas: [vegetal, green] }
chinese broccoli: { bitter: 1, cuisines: [chinese] }
broccoli slaw: { texture: crisp }
broccoli rabe: { bitter: 2, intensity: 2, aromas: [green, pungent], cuisines: [italian] }
cauliflower: { aromas: [vegetal, nutty] }
kohlrabi: { texture: crisp }
tomato: { sour: 1, sweet: 1, savory: 1, texture: juicy, aromas: [tomato], seasons: [summer] }
green tomato: { sour: 2, sweet: 0, savory: 0, aromas: [tomato, green], cuisines: [southern] }
sun-dried tomato: { salty: 1, sweet: 2, savory: 3, intensity: 2, texture: chewy, aromas: [tomato, dried fruit], cuisines: [italian], seasons: [] }
canned tomato: { seasons: [] }
tomatoes with green chiles: { hot: 1, aromas: [tomato, chile], cuisines: [mexican] }
tomato paste: { sour: 1, sweet: 1, savory: 3, intensity: 2, texture: creamy, aromas: [tomato] }
tomato puree: { sour: 1, sweet: 1, savory: 2, texture: creamy, aromas: [tomato] }
tomatillo: { sour: 2, texture: juicy, aromas: [green, citrus], cuisines: [mexican] }
bell pepper: { sweet: 1, texture: crisp }
green bell pepper: { sweet: 0, bitter: 1, aromas: [vegetal, green] }
roasted red pepper: { sweet: 2, texture: soft, aromas: [vegetal, smoky], cuisines: [italian, spanish] }
pimento: { sweet: 1, texture: soft, cuisines: [spanish, southern] }
cubanelle: { sweet: 1, texture: crisp, cuisines: [caribbean] }
shishito: { aromas: [green, chile], cuisines: [japanese] }
aji dulce: { sweet: 1, texture: crisp, cuisines: [caribbean] }
chile pepper: { hot: 2, intensity: 2, texture: crisp, aromas: [chile] }
green chile: { aromas: [chile, green] }
anaheim pepper: { hot: 1, intensity: 1, cuisines: [mexican, american] }
jalapeno: { aromas: [chile, green], cuisines: [mexican] }
serrano: { hot: 3, aromas: [chile, green], cuisines: [mexican] }
poblano: { hot: 1, texture: tender, aromas: [chile, green, earthy], cuisines: [mexican] }
habanero: { hot: 3, intensity: 3, aromas: [chile, tropical], cuisines: [mexican, caribbean] }
scotch bonnet: { hot: 3, intensity: 3, aromas: [chile, tropical], cuisines: [caribbean, african] }
thai chile: { hot: 3, intensity: 3, cuisines: [thai, vietnamese] }
banana pepper: { sour: 1, hot: 1, intensity: 1 }
cherry pepper: { sour: 1, sweet: 1, texture: juicy, cuisines: [italian] }
ghost pepper: { hot: 3, intensity: 3, cuisines: [indian] }
aji amarillo: { aromas: [chile, tropical], cuisines: [south american] }
calabrian chile: { intensity: 3, texture: soft, cuisines: [italian] }
chipotle: { intensity: 3, texture: soft, aromas: [smoky, chile], cuisines: [mexican] }
dried chile: { texture: chewy, aromas: [chile, earthy], cuisines: [mexican] }
ancho chile: { hot: 1, aromas: [chile, dried fruit, chocolate] }
guajillo chile: { hot: 1 }
pasilla chile: { hot: 1, aromas: [chile, dried fruit, chocolate] }
chile de arbol: { hot: 3 }
new mexico chile: { hot: 1 }
cascabel chile: { hot: 1 }
mulato chile: { hot: 1, aromas: [chile, dried fruit, chocolate] }
pequin chile: { hot: 3 }
kashmiri chile: { hot: 1, cuisines: [indian] }
cucumber: { texture: crisp, aromas: [green, melon], seasons: [summer] }
persian cucumber: { cuisines: [middle eastern] }
avocado: { rich: 3, texture: creamy, aromas: [green, nutty] }
eggplant: { savory: 1, texture: soft, aromas: [vegetal, earthy], cuisines: [middle eastern, italian], seasons: [summer] }
japanese eggplant: { cuisines: [japanese, chinese] }
thai eggplant: { bitter: 1, cuisines: [thai] }
summer squash: { seasons: [summer] }
winter squash: { sweet: 1, texture: soft, aromas: [earthy, nutty], seasons: [autumn, winter] }
kabocha: { sweet: 2, cuisines: [japanese] }
calabaza: { cuisines: [caribbean] }
pumpkin: { aromas: [earthy, vegetal], seasons: [autumn] }
chayote: { intensity: 0, texture: crisp, cuisines: [mexican] }
bitter melon: { bitter: 3, intensity: 3, cuisines: [chinese, indian] }
bottle gourd: { intensity: 0, cuisines: [indian] }
winter melon: { intensity: 0, cuisines: [chinese] }
luffa: { intensity: 0, cuisines: [chinese] }
squash blossom: { texture: leafy, aromas: [floral, vegetal], cuisines: [italian, mexican], seasons: [summer] }
corn: { sweet: 2, texture: juicy, seasons: [summer] }
creamed corn: { rich: 1, texture: creamy, cuisines: [american], seasons: [] }
baby corn: { sweet: 1, texture: crisp, cuisines: [chinese, thai], seasons: [] }
hominy: { sweet: 0, texture: chewy, aromas: [toasty, earthy], cuisines: [mexican, southern], seasons: [] }
pea: { sweet: 1, aromas: [green], seasons: [spring] }
snow pea: { texture: crisp, cuisines: [chinese] }
sugar snap pea: { texture: crisp }
mushy peas: { texture: creamy, cuisines: [british], seasons: [] }
green bean: { aromas: [green, vegetal] }
long bean: { cuisines: [chinese, southeast asian] }
asparagus: { savory: 1, aromas: [green, vegetal], seasons: [spring] }
white asparagus: { aromas: [vegetal], cuisines: [german] }
artichoke: { bitter: 1, aromas: [vegetal, nutty], cuisines: [italian], seasons: [spring] }
artichoke heart: { sour: 1, aromas: [vegetal, briny] }
cardoon: { bitter: 1, aromas: [vegetal, nutty], cuisines: [italian], seasons: [spring] }
celery: { texture: crisp, aromas: [vegetal, green] }
celery leaf: { bitter: 1, texture: leafy, aromas: [vegetal, herbal] }
chinese celery: { intensity: 2, cuisines: [chinese] }
fennel: { sweet: 1, texture: crisp, aromas: [anise, vegetal], cuisines: [italian] }
okra: { cuisines: [southern, indian, african] }
heart of palm: { sour: 1, cuisines: [south american] }
bamboo shoot: { texture: crisp, cuisines: [chinese, japanese] }
water chestnut: { sweet: 1, intensity: 0, texture: crisp, cuisines: [chinese] }
nopal: { sour: 1, aromas: [green], cuisines: [mexican] }
fiddlehead: { aromas: [green, earthy], seasons: [spring] }
samphire: { salty: 2, texture: crisp, aromas: [sea, green] }
banana blossom: { bitter: 1, cuisines: [southeast asian] }
moringa: { bitter: 1, texture: leafy, aromas: [green], cuisines: [indian] }
root vegetable: { aromas: [earthy] }
carrot: { sweet: 1, texture: crisp, aromas: [vegetal, earthy] }
potato: { texture: soft }
new potato: { seasons: [spring] }
mashed potato: { rich: 2, texture: creamy, aromas: [earthy, dairy] }
sweet potato: { sweet: 2, texture: soft, aromas: [earthy, caramel], seasons: [autumn] }
yam: { sweet: 1, texture: soft, cuisines: [african, caribbean] }
ube: { aromas: [vanilla, nutty], cuisines: [southeast asian] }
nagaimo: { sweet: 0, texture: crisp, cuisines: [japanese] }
beet: { sweet: 2, intensity: 2, cuisines: [eastern european], seasons: [autumn] }
radish: { texture: crisp, aromas: [peppery, pungent], seasons: [spring] }
daikon: { cuisines: [japanese, vietnamese, korean], seasons: [] }
turnip: { bitter: 1, aromas: [earthy, pungent], seasons: [autumn, winter] }
rutabaga: { bitter: 1, aromas: [earthy, pungent], seasons: [autumn, winter] }
parsnip: { sweet: 2, aromas: [earthy, nutty], seasons: [autumn, winter] }
celery root: { texture: crisp, aromas: [vegetal, earthy], seasons: [autumn, winter] }
jicama: { sweet: 1, texture: crisp, aromas: [vegetal], cuisines: [mexican] }
jerusalem artichoke: { sweet: 1, aromas: [nutty, earthy], seasons: [autumn, winter] }
cassava: { texture: soft, cuisines: [caribbean, south american, african] }
taro: { texture: soft, aromas: [earthy, nutty], cuisines: [pacific, chinese] }
malanga: { texture: soft, cuisines: [caribbean, south american, african] }
lotus root: { texture: crisp, cuisines: [japanese, chinese] }
burdock: { texture: crisp, cuisines: [japanese, chinese] }
salsify: { sweet: 1, aromas: [nutty, earthy], seasons: [autumn, winter] }
parsley root: { aromas: [vegetal, earthy], seasons: [autumn, winter] }
mushroom: { savory: 2, aromas: [earthy] }
portobello: { intensity: 2, aromas: [earthy, meaty] }
shiitake: { savory: 3, intensity: 2, cuisines: [japanese, chinese] }
chicken of the woods: { aromas: [earthy, meaty] }
king oyster mushroom: { aromas: [earthy, meaty] }
enoki: { savory: 1, cuisines: [japanese] }
maitake: { intensity: 2, cuisines: [japanese], seasons: [autumn] }
shimeji: { savory: 1, cuisines: [japanese] }
straw mushroom: { savory: 1, cuisines: [chinese, thai] }
wood ear: { savory: 0, intensity: 0, texture: crisp, cuisines: [chinese] }
wild mushroom: { savory: 3, intensity: 2, seasons: [autumn] }
porcini: { aromas: [earthy, nutty], cuisines: [italian] }
chanterelle: { savory: 2, aromas: [earthy, stone fruit], cuisines: [french] }
morel: { aromas: [earthy, nutty], cuisines: [french], seasons: [spring] }
matsutake: { aromas: [earthy, piney], cuisines: [japanese] }
huitlacoche: { intensity: 2, texture: soft, cuisines: [mexican] }
truffle: { savory: 2, intensity: 3, aromas: [earthy, pungent], cuisines: [french, italian], seasons: [autumn, winter] }
seaweed: { salty: 1, savory: 2, intensity: 2, texture: chewy, aromas: [sea], cuisines: [japanese, korean] }
nori: { texture: crisp, aromas: [sea, toasty] }
kombu: { savory: 3 }
dulse: { salty: 2, cuisines: [british] }
irish moss: { savory: 0, intensity: 1, cuisines: [caribbean] }
instant potato: { intensity: 0, texture: powder, aromas: [earthy] }
