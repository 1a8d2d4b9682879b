cheese: { rich: 2, salty: 1, savory: 1, intensity: 1, texture: soft, aromas: [dairy] }
cheddar: { rich: 3, salty: 2, savory: 2, intensity: 2, aromas: [dairy, nutty], cuisines: [british, american] }
smoked cheddar: { aromas: [smoky, dairy] }
american cheese: { salty: 2, texture: creamy, cuisines: [american] }
swiss cheese: { aromas: [nutty, dairy] }
emmental: { cuisines: [german, french] }
gruyere: { rich: 3, savory: 2, intensity: 2, cuisines: [french] }
jarlsberg: { sweet: 1, cuisines: [nordic] }
comte: { rich: 3, savory: 2, intensity: 2, cuisines: [french] }
appenzeller: { rich: 3, savory: 2, intensity: 2, aromas: [nutty, pungent, herbal], cuisines: [german] }
raclette: { rich: 3, savory: 2, intensity: 2, texture: creamy, aromas: [dairy, pungent, nutty], cuisines: [french], seasons: [winter] }
cantal: { savory: 2, intensity: 2, aromas: [dairy, earthy], cuisines: [french] }
mozzarella: { savory: 0, cuisines: [italian] }
fresh mozzarella: { salty: 0, seasons: [summer] }
smoked mozzarella: { savory: 1, intensity: 2, aromas: [smoky, dairy] }
string cheese: { texture: chewy, cuisines: [american] }
burrata: { rich: 3, salty: 0, savory: 0, texture: creamy, cuisines: [italian], seasons: [summer] }
provolone: { salty: 2, intensity: 2, cuisines: [italian] }
caciocavallo: { salty: 2, intensity: 2, cuisines: [italian] }
parmesan: { salty: 2, savory: 3, intensity: 2, aromas: [nutty, dairy], cuisines: [italian] }
grana padano: { salty: 2, savory: 3, intensity: 2, aromas: [nutty, dairy], cuisines: [italian] }
parmesan rind: { salty: 2, savory: 3, intensity: 2, aromas: [nutty, dairy], cuisines: [italian] }
pecorino: { salty: 3, savory: 2, intensity: 3, aromas: [dairy, pungent], cuisines: [italian] }
asiago: { salty: 2, savory: 2, intensity: 2, aromas: [nutty, dairy], cuisines: [italian] }
fontina: { rich: 3, aromas: [dairy, nutty, earthy], cuisines: [italian] }
taleggio: { rich: 3, savory: 2, intensity: 3, texture: creamy, aromas: [pungent, dairy], cuisines: [italian] }
teleme: { sour: 1, texture: creamy }
stracchino: { sour: 1, texture: creamy, cuisines: [italian] }
monterey jack: { cuisines: [american, mexican] }
pepper jack: { hot: 1, intensity: 2, aromas: [dairy, chile] }
colby: { cuisines: [american] }
colby jack: { cuisines: [american] }
mexican cheese blend: { cuisines: [mexican] }
italian cheese blend: { cuisines: [italian] }
muenster: { cuisines: [american] }
brick cheese: { cuisines: [american] }
havarti: { rich: 3, cuisines: [nordic] }
gouda: { rich: 3, sweet: 1, aromas: [dairy, nutty, caramel] }
smoked gouda: { intensity: 2, aromas: [smoky, dairy] }
edam: { aromas: [dairy, nutty] }
tilsit: { intensity: 2, aromas: [dairy, pungent], cuisines: [german] }
limburger: { rich: 3, savory: 2, intensity: 3, texture: creamy, aromas: [pungent, fermented], cuisines: [german] }
port salut: { texture: creamy, cuisines: [french] }
red leicester: { rich: 3, intensity: 2, aromas: [dairy, nutty], cuisines: [british] }
cheshire cheese: { sour: 1, cuisines: [british] }
manchego: { salty: 2, savory: 2, intensity: 2, aromas: [nutty, dairy], cuisines: [spanish] }
mahon: { salty: 2, intensity: 2, cuisines: [spanish] }
brie: { rich: 3, texture: creamy, aromas: [dairy, earthy], cuisines: [french] }
camembert: { rich: 3, intensity: 2, texture: creamy, aromas: [earthy, dairy, pungent], cuisines: [french] }
reblochon: { rich: 3, intensity: 2, texture: creamy, aromas: [earthy, dairy, pungent], cuisines: [french] }
blue cheese: { rich: 3, salty: 3, savory: 2, intensity: 3, texture: creamy, aromas: [pungent, dairy, fermented] }
gorgonzola: { salty: 2, cuisines: [italian] }
roquefort: { cuisines: [french] }
stilton: { cuisines: [british], seasons: [winter] }
feta: { sour: 1, salty: 3, intensity: 2, aromas: [briny, dairy], cuisines: [greek, middle eastern] }
goat cheese: { sour: 1, intensity: 2, texture: creamy, aromas: [dairy, earthy], cuisines: [french] }
halloumi: { salty: 3, intensity: 2, texture: chewy, aromas: [dairy, briny], cuisines: [greek, middle eastern] }
paneer: { salty: 0, savory: 0, cuisines: [indian] }
kefalotyri: { salty: 3, savory: 2, intensity: 2, cuisines: [greek] }
akkawi: { salty: 2, aromas: [dairy, briny], cuisines: [middle eastern] }
queso fresco: { rich: 1, savory: 0, cuisines: [mexican, south american] }
panela cheese: { cuisines: [mexican] }
cotija: { salty: 3, savory: 2, intensity: 2, cuisines: [mexican] }
oaxaca cheese: { cuisines: [mexican] }
chihuahua cheese: { cuisines: [mexican] }
cream cheese: { rich: 3, sour: 1, savory: 0, texture: creamy }
herb cream cheese: { aromas: [dairy, herbal, garlic] }
strawberry cream cheese: { salty: 0, sweet: 2, aromas: [berry, dairy] }
mascarpone: { rich: 3, salty: 0, sweet: 1, savory: 0, texture: creamy, cuisines: [italian] }
ricotta: { salty: 0, savory: 0, texture: creamy, cuisines: [italian] }
ricotta salata: { salty: 2, cuisines: [italian] }
cottage cheese: { rich: 1, sour: 1, savory: 0, texture: creamy }
farmer cheese: { rich: 1, sour: 1, salty: 0, savory: 0, cuisines: [eastern european] }
quark: { rich: 1, sour: 1, salty: 0, savory: 0, texture: creamy, cuisines: [german] }
cheese curd: { texture: chewy }
brunost: { sweet: 2, intensity: 2, aromas: [caramel, dairy], cuisines: [nordic] }
cheese spread: { salty: 2, texture: creamy }
pimento cheese: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [dairy, vegetal], cuisines: [southern] }
vegan cheese: { aromas: [nutty] }
vegan parmesan: { rich: 1, salty: 2, savory: 2, intensity: 2, texture: powder }
vegan cream cheese: { sour: 1, savory: 0, texture: creamy }
