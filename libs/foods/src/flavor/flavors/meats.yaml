meat: { rich: 2, savory: 2, intensity: 2, texture: tender, aromas: [meaty] }
deli meat: { rich: 1, salty: 2, intensity: 1 }
meatball: { salty: 1, aromas: [meaty, herbal, garlic], cuisines: [italian] }
turkey meatball: { rich: 1, intensity: 1 }
meatloaf: { salty: 1, aromas: [meaty, onion, tomato], cuisines: [american] }
gyro meat: { rich: 3, salty: 2, aromas: [meaty, garlic, herbal], cuisines: [greek, middle eastern] }
beef: { savory: 3 }
beef patty: { rich: 3, cuisines: [american] }
rib eye steak: { rich: 3 }
flank steak: { rich: 1 }
skirt steak: { cuisines: [mexican, south american] }
round steak: { rich: 1 }
beef tenderloin: { rich: 1 }
beef round: { rich: 1 }
prime rib: { rich: 3 }
brisket: { rich: 3, cuisines: [southern, jewish deli] }
short rib: { rich: 3 }
beef cheek: { rich: 3 }
oxtail: { rich: 3 }
roast beef: { rich: 1, salty: 1, savory: 2 }
corned beef: { salty: 3, savory: 2, aromas: [meaty, briny], cuisines: [jewish deli, british] }
pastrami: { salty: 3, savory: 2, intensity: 3, aromas: [peppery, smoky, meaty], cuisines: [jewish deli] }
dried beef: { rich: 1, salty: 3, texture: chewy }
bresaola: { rich: 0, salty: 2, savory: 2, cuisines: [italian] }
beef jerky: { rich: 0, salty: 3, texture: chewy, aromas: [meaty, smoky], cuisines: [american] }
veal: { rich: 1, intensity: 1 }
veal cutlet: { cuisines: [italian, german] }
pork shoulder: { rich: 3 }
pork loin: { rich: 1, intensity: 1 }
pork tenderloin: { rich: 1, intensity: 1 }
pork chop: { rich: 1, intensity: 1 }
pork cutlet: { rich: 1, intensity: 1 }
pork belly: { rich: 3, cuisines: [chinese, korean] }
pork rib: { rich: 3 }
pulled pork: { salty: 1, sweet: 1, aromas: [smoky, meaty], cuisines: [southern, american] }
carnitas: { rich: 3, salty: 1, cuisines: [mexican] }
roast pork: { salty: 1, aromas: [meaty, garlic] }
char siu: { salty: 2, sweet: 2, aromas: [meaty, caramel, warm spice], cuisines: [chinese, vietnamese] }
ham: { rich: 1, salty: 2 }
prosciutto: { rich: 2, salty: 3, aromas: [meaty, nutty], cuisines: [italian] }
serrano ham: { rich: 2, salty: 3, savory: 3, aromas: [meaty, nutty], cuisines: [spanish] }
speck: { rich: 2, salty: 3, aromas: [smoky, meaty, piney], cuisines: [italian, german] }
country ham: { salty: 3, intensity: 3, aromas: [meaty, smoky], cuisines: [southern] }
tasso: { hot: 2, intensity: 3, aromas: [smoky, chile, meaty], cuisines: [southern] }
deviled ham: { rich: 2, texture: creamy, aromas: [meaty, pungent], cuisines: [american] }
ham hock: { salty: 2, aromas: [smoky, meaty], cuisines: [southern] }
bacon: { rich: 3, salty: 3, texture: crisp, aromas: [smoky, meaty] }
pancetta: { aromas: [meaty, peppery], cuisines: [italian] }
guanciale: { aromas: [meaty, peppery], cuisines: [italian] }
canadian bacon: { rich: 1, salty: 2, aromas: [meaty, smoky] }
salt pork: { rich: 3, salty: 3 }
capicola: { salty: 2, hot: 1, aromas: [meaty, chile], cuisines: [italian] }
mortadella: { rich: 3, salty: 2, aromas: [meaty, nutty], cuisines: [italian] }
salami: { rich: 3, salty: 3, texture: chewy, aromas: [meaty, garlic, fermented], cuisines: [italian] }
soppressata: { hot: 1, aromas: [meaty, peppery, fermented] }
pepperoni: { rich: 3, salty: 3, hot: 1, texture: chewy, aromas: [meaty, chile], cuisines: [italian, american] }
nduja: { rich: 3, salty: 2, hot: 3, intensity: 3, texture: creamy, aromas: [chile, meaty, fermented], cuisines: [italian] }
luncheon meat: { rich: 3, salty: 3, texture: soft, cuisines: [pacific, korean, american] }
taylor ham: { salty: 3, cuisines: [american] }
scrapple: { salty: 2, aromas: [meaty, herbal], cuisines: [american] }
head cheese: { sour: 1, salty: 2, cuisines: [german, vietnamese] }
sausage: { rich: 3, salty: 2 }
breakfast sausage: { aromas: [meaty, herbal, peppery], cuisines: [american] }
italian sausage: { aromas: [meaty, anise, garlic], cuisines: [italian] }
hot italian sausage: { hot: 2, aromas: [meaty, chile, anise] }
chorizo: { hot: 2, intensity: 3, aromas: [chile, meaty, garlic], cuisines: [mexican] }
spanish chorizo: { hot: 1, texture: chewy, aromas: [smoky, chile, garlic], cuisines: [spanish] }
linguica: { aromas: [smoky, garlic, meaty], cuisines: [south american, spanish] }
bratwurst: { cuisines: [german] }
knockwurst: { aromas: [meaty, garlic, smoky], cuisines: [german] }
smoked sausage: { aromas: [smoky, meaty] }
kielbasa: { aromas: [smoky, garlic, meaty], cuisines: [eastern european] }
andouille: { hot: 1, aromas: [smoky, peppery, meaty], cuisines: [southern] }
summer sausage: { sour: 1, aromas: [meaty, smoky, fermented], cuisines: [american, german] }
hot dog: { aromas: [meaty, smoky], cuisines: [american] }
bologna: { intensity: 1, texture: soft, cuisines: [american] }
leberkase: { cuisines: [german] }
liverwurst: { intensity: 3, texture: creamy, aromas: [meaty, earthy], cuisines: [german, jewish deli] }
blood sausage: { intensity: 3, texture: soft, aromas: [meaty, earthy, warm spice], cuisines: [british, spanish] }
boudin: { hot: 1, texture: soft, aromas: [meaty, peppery], cuisines: [southern] }
chinese sausage: { sweet: 2, texture: chewy, cuisines: [chinese] }
merguez: { hot: 2, intensity: 3, aromas: [meaty, chile, curry spice], cuisines: [north african] }
sucuk: { hot: 1, intensity: 3, aromas: [garlic, curry spice, meaty], cuisines: [middle eastern] }
cevapi: { aromas: [meaty, garlic], cuisines: [eastern european] }
boerewors: { aromas: [meaty, warm spice], cuisines: [african] }
chicken sausage: { rich: 1, intensity: 1 }
turkey sausage: { rich: 1, intensity: 1 }
vietnamese pork roll: { rich: 2, intensity: 1, cuisines: [vietnamese] }
cotechino: { aromas: [meaty, warm spice], cuisines: [italian], seasons: [winter] }
poultry: { rich: 1, intensity: 1 }
chicken breast: { rich: 0, savory: 1 }
chicken tender: { rich: 0, savory: 1 }
chicken thigh: { rich: 2 }
chicken leg: { rich: 2 }
chicken wing: { rich: 2 }
rotisserie chicken: { salty: 1 }
canned chicken: { rich: 0, salty: 1, savory: 1 }
deli chicken: { rich: 0, salty: 1, savory: 1 }
breaded chicken: { rich: 2, salty: 1, texture: crisp, aromas: [meaty, toasty] }
chicken skin: { rich: 3, texture: crisp }
turkey breast: { rich: 0, savory: 1 }
smoked turkey: { salty: 2, intensity: 2, aromas: [smoky, meaty] }
whole turkey: { cuisines: [american], seasons: [autumn] }
turkey bacon: { salty: 2, intensity: 2, texture: crisp, aromas: [smoky, meaty] }
turkey pepperoni: { salty: 3, hot: 1, intensity: 2, aromas: [meaty, chile] }
duck: { rich: 3, intensity: 2, cuisines: [french, chinese], seasons: [autumn] }
duck confit: { salty: 2, cuisines: [french] }
goose: { rich: 3, intensity: 2, seasons: [winter] }
lamb: { rich: 3, aromas: [meaty, earthy], cuisines: [greek, middle eastern, indian] }
mutton: { intensity: 3 }
goat meat: { rich: 1, aromas: [meaty, earthy], cuisines: [caribbean, indian, african] }
game: { rich: 1, aromas: [meaty, earthy], seasons: [autumn] }
bison: { aromas: [meaty], cuisines: [american], seasons: [] }
rabbit: { intensity: 1, aromas: [meaty] }
quail: { intensity: 1, aromas: [meaty] }
alligator: { intensity: 1, aromas: [meaty], cuisines: [southern], seasons: [] }
frog leg: { intensity: 1, aromas: [meaty], cuisines: [french], seasons: [] }
offal: { aromas: [meaty, earthy] }
liver: { bitter: 1, intensity: 3, texture: soft }
foie gras: { rich: 3, bitter: 0, intensity: 2, texture: creamy, cuisines: [french] }
beef tongue: { rich: 3, aromas: [meaty], cuisines: [jewish deli, mexican] }
tripe: { rich: 1, texture: chewy }
chitterling: { rich: 1, texture: chewy }
sausage casing: { rich: 0, savory: 0, intensity: 0 }
haggis: { aromas: [meaty, peppery, earthy], cuisines: [british] }
beef tendon: { rich: 1, texture: chewy }
pate: { rich: 3, salty: 2, texture: creamy, aromas: [meaty, earthy], cuisines: [french, vietnamese] }
rillettes: { rich: 3, salty: 2, texture: creamy, cuisines: [french] }
animal fat: { rich: 3, savory: 1, intensity: 1, texture: creamy, aromas: [meaty] }
bacon grease: { salty: 1, intensity: 2, aromas: [smoky, meaty] }
duck fat: { cuisines: [french] }
schmaltz: { cuisines: [jewish deli] }
