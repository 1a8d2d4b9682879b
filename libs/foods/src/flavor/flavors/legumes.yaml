legume: { savory: 1, intensity: 1, texture: soft, aromas: [earthy] }
black bean: { cuisines: [mexican, caribbean, south american] }
red bean: { cuisines: [southern, caribbean] }
pinto bean: { cuisines: [mexican] }
pink bean: { cuisines: [caribbean] }
cannellini bean: { cuisines: [italian] }
flageolet: { cuisines: [french] }
fava bean: { aromas: [green, earthy], cuisines: [middle eastern], seasons: [spring] }
borlotti bean: { cuisines: [italian] }
adzuki bean: { cuisines: [japanese] }
black-eyed pea: { cuisines: [southern, african] }
edamame: { texture: tender, aromas: [green], cuisines: [japanese] }
lupini bean: { salty: 2, aromas: [briny], cuisines: [italian] }
refried beans: { rich: 1, salty: 1, texture: creamy, cuisines: [mexican] }
baked beans: { salty: 1, sweet: 2, intensity: 2, aromas: [tomato, caramel], cuisines: [british, american] }
chili beans: { salty: 1, hot: 1, aromas: [chile, earthy], cuisines: [american] }
chickpea: { aromas: [nutty, earthy], cuisines: [middle eastern, indian] }
red lentil: { cuisines: [indian] }
french lentil: { cuisines: [french] }
pigeon pea: { cuisines: [caribbean] }
dal: { cuisines: [indian] }
red bean paste: { sweet: 3, intensity: 1, texture: creamy, aromas: [earthy], cuisines: [japanese, chinese] }
