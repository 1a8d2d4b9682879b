broth: { salty: 1, savory: 2, intensity: 1, texture: liquid, aromas: [meaty] }
beef broth: { savory: 3, intensity: 2 }
veal stock: { savory: 3, intensity: 2 }
lamb stock: { savory: 3, intensity: 2 }
vegetable broth: { savory: 1, aromas: [vegetal] }
mushroom broth: { savory: 2, aromas: [earthy] }
fish stock: { aromas: [sea] }
seafood stock: { aromas: [sea] }
dashi: { savory: 3, aromas: [sea, smoky], cuisines: [japanese] }
clam juice: { salty: 2, aromas: [sea, briny] }
bouillon: { salty: 3, savory: 3, intensity: 2, texture: powder, aromas: [meaty] }
vegetable bouillon: { aromas: [vegetal] }
fish bouillon: { aromas: [sea] }
soup: { salty: 2, savory: 2, intensity: 1, texture: liquid, aromas: [vegetal] }
cream of mushroom soup: { rich: 2, texture: creamy, aromas: [earthy, dairy] }
golden mushroom soup: { rich: 2, texture: creamy, aromas: [earthy, dairy] }
cream of chicken soup: { rich: 2, texture: creamy, aromas: [meaty, dairy] }
cream of celery soup: { rich: 2, texture: creamy, aromas: [vegetal, dairy] }
cream of potato soup: { rich: 2, texture: creamy, aromas: [vegetal, dairy] }
cream of broccoli soup: { rich: 2, texture: creamy, aromas: [vegetal, dairy] }
cream of onion soup: { rich: 2, texture: creamy, aromas: [onion, dairy] }
cream of shrimp soup: { rich: 2, texture: creamy, aromas: [sea, dairy] }
cheddar cheese soup: { rich: 2, texture: creamy, aromas: [dairy] }
tomato soup: { sour: 1, sweet: 1, aromas: [tomato] }
french onion soup: { intensity: 2, aromas: [onion, meaty], cuisines: [french] }
chicken soup: { aromas: [meaty] }
bean soup: { aromas: [earthy] }
clam chowder: { rich: 2, texture: creamy, aromas: [sea, dairy] }
soup mix: { salty: 3, savory: 2, intensity: 2, texture: powder, aromas: [vegetal] }
onion soup mix: { aromas: [onion] }
chicken noodle soup mix: { aromas: [meaty] }
gravy mix: { salty: 3, savory: 2, intensity: 2, texture: powder, aromas: [meaty] }
dressing mix: { salty: 3, intensity: 2, texture: powder, aromas: [herbal, garlic] }
sauce mix: { salty: 2, savory: 1, intensity: 1, texture: powder }
coleslaw: { rich: 2, sour: 1, sweet: 1, intensity: 1, texture: crisp, aromas: [vegetal], cuisines: [american, southern] }
vinegar slaw: { rich: 0, sour: 2 }
tuna salad: { rich: 2, salty: 1, savory: 2, intensity: 2, texture: creamy, aromas: [sea], cuisines: [american] }
egg salad: { rich: 3, salty: 1, savory: 1, intensity: 1, texture: creamy }
chicken salad: { rich: 2, salty: 1, savory: 2, intensity: 1, texture: creamy, aromas: [meaty], cuisines: [american] }
ham salad: { rich: 2, salty: 2, sweet: 1, savory: 2, intensity: 2, texture: creamy, aromas: [meaty, briny], cuisines: [american] }
seafood salad: { rich: 2, salty: 1, savory: 1, intensity: 1, texture: creamy, aromas: [sea] }
whitefish salad: { rich: 2, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [smoky, sea], cuisines: [jewish deli] }
potato salad: { rich: 2, sour: 1, salty: 1, intensity: 1, texture: creamy, aromas: [earthy], cuisines: [american, german], seasons: [summer] }
macaroni salad: { rich: 2, sour: 1, salty: 1, intensity: 1, texture: creamy, cuisines: [american, pacific], seasons: [summer] }
tabbouleh: { sour: 2, intensity: 2, texture: leafy, aromas: [herbal, mint, citrus], cuisines: [middle eastern], seasons: [summer] }
israeli salad: { sour: 1, intensity: 1, texture: juicy, aromas: [tomato, green, citrus], cuisines: [middle eastern], seasons: [summer] }
caponata: { rich: 1, sour: 2, salty: 1, sweet: 1, savory: 1, intensity: 2, texture: soft, aromas: [vegetal, tomato, briny], cuisines: [italian] }
duxelles: { rich: 1, savory: 3, intensity: 2, texture: soft, aromas: [earthy, onion], cuisines: [french], seasons: [autumn] }
ratatouille: { rich: 1, sour: 1, savory: 1, intensity: 1, texture: soft, aromas: [vegetal, tomato, herbal], cuisines: [french], seasons: [summer] }
bruschetta topping: { sour: 1, savory: 1, intensity: 2, texture: juicy, aromas: [tomato, garlic, herbal], cuisines: [italian], seasons: [summer] }
chili con carne: { rich: 2, salty: 1, savory: 3, hot: 1, intensity: 2, texture: soft, aromas: [meaty, chile, tomato], cuisines: [american, mexican] }
corned beef hash: { rich: 2, salty: 2, savory: 2, intensity: 2, texture: soft, aromas: [meaty], cuisines: [american] }
french fry: { rich: 2, salty: 1, intensity: 1, texture: crisp, aromas: [toasty, earthy] }
sweet potato fry: { sweet: 1 }
hash brown: { rich: 2, salty: 1, intensity: 1, texture: crisp, aromas: [toasty, earthy], cuisines: [american] }
potato fritter: { rich: 2, salty: 1, intensity: 1, texture: crisp, aromas: [toasty, earthy] }
croquette: { rich: 2, salty: 1, savory: 1, intensity: 1, texture: crisp, aromas: [toasty], cuisines: [spanish, japanese] }
pakora: { rich: 2, salty: 1, savory: 1, hot: 1, intensity: 2, texture: crisp, aromas: [curry spice, toasty], cuisines: [indian] }
samosa: { rich: 2, salty: 1, savory: 1, hot: 1, intensity: 2, texture: crisp, aromas: [curry spice, toasty], cuisines: [indian] }
empanada: { rich: 2, salty: 1, savory: 2, intensity: 2, texture: soft, aromas: [meaty, toasty], cuisines: [south american] }
egg roll: { rich: 2, salty: 1, savory: 1, intensity: 1, texture: crisp, aromas: [vegetal, toasty], cuisines: [chinese] }
tamale: { rich: 2, salty: 1, savory: 1, intensity: 1, texture: soft, aromas: [toasty, chile], cuisines: [mexican] }
dolma: { rich: 1, sour: 1, salty: 1, intensity: 1, texture: soft, aromas: [herbal, citrus, briny], cuisines: [greek, middle eastern] }
onion ring: { rich: 2, salty: 1, sweet: 1, savory: 1, intensity: 2, texture: crisp, aromas: [onion, toasty] }
crispy fried onion: { rich: 2, salty: 1, sweet: 1, savory: 1, intensity: 2, texture: crisp, aromas: [onion, toasty] }
potato chip: { rich: 2, salty: 2, intensity: 1, texture: crisp, aromas: [toasty] }
tortilla chip: { rich: 1, salty: 1, intensity: 1, texture: crisp, aromas: [toasty], cuisines: [mexican] }
corn chip: { rich: 2, salty: 2, cuisines: [american, mexican] }
nacho cheese tortilla chip: { salty: 2, savory: 2, intensity: 2, aromas: [dairy, toasty, chile], cuisines: [american] }
taco shell: { rich: 1, salty: 1, intensity: 1, texture: crisp, aromas: [toasty], cuisines: [mexican] }
pita chip: { rich: 1, salty: 1, intensity: 1, texture: crisp, aromas: [toasty], cuisines: [middle eastern] }
plantain chip: { rich: 1, salty: 1, intensity: 1, texture: crisp, aromas: [toasty, tropical], cuisines: [caribbean, south american] }
cheese puff: { rich: 2, salty: 2, savory: 2, intensity: 2, texture: crisp, aromas: [dairy], cuisines: [american] }
pork rind: { rich: 2, salty: 2, savory: 2, intensity: 1, texture: crisp, aromas: [meaty], cuisines: [mexican, southern] }
prawn cracker: { rich: 1, salty: 1, savory: 1, intensity: 1, texture: crisp, aromas: [sea], cuisines: [southeast asian, chinese] }
papadum: { salty: 1, intensity: 1, texture: crisp, aromas: [curry spice, toasty], cuisines: [indian] }
sev: { salty: 1, intensity: 1, texture: crisp, aromas: [curry spice, toasty], cuisines: [indian] }
pretzel: { salty: 2, intensity: 1, texture: crisp, aromas: [toasty], cuisines: [german, american] }
cracker: { salty: 1, intensity: 1, texture: crisp, aromas: [toasty] }
butter cracker: { rich: 1, aromas: [toasty, dairy] }
cheese cracker: { rich: 1, savory: 1, aromas: [dairy, toasty] }
rice cracker: { cuisines: [japanese] }
crispbread: { aromas: [toasty, earthy], cuisines: [nordic] }
oatcake: { cuisines: [british] }
matzo: { salty: 0, intensity: 0, cuisines: [jewish deli] }
matzo meal: { intensity: 0, texture: powder, aromas: [toasty], cuisines: [jewish deli] }
bread crumb: { intensity: 0, texture: crisp, aromas: [toasty] }
panko: { cuisines: [japanese] }
seasoned bread crumb: { salty: 1, intensity: 1, aromas: [toasty, herbal], cuisines: [italian] }
crouton: { rich: 1, salty: 1, intensity: 1, texture: crisp, aromas: [toasty] }
stuffing: { rich: 1, salty: 1, savory: 1, intensity: 2, texture: soft, aromas: [herbal, onion, toasty], cuisines: [american, british], seasons: [autumn] }
graham cracker: { sweet: 2, intensity: 1, texture: crisp, aromas: [toasty, honey], cuisines: [american] }
pizza crust: { intensity: 1, texture: chewy, aromas: [toasty], cuisines: [italian] }
doughnut: { rich: 2, sweet: 3, intensity: 2, texture: soft, aromas: [vanilla, toasty], cuisines: [american] }
muffin: { rich: 1, sweet: 2, intensity: 1, texture: soft, aromas: [vanilla] }
custard: { rich: 2, sweet: 2, intensity: 1, texture: creamy, aromas: [vanilla, dairy] }
caramel sauce: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [caramel] }
hot fudge: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [chocolate] }
trail mix: { rich: 2, salty: 1, sweet: 2, intensity: 1, texture: crisp, aromas: [nutty, dried fruit] }
scalloped potato: { rich: 3, salty: 1, intensity: 1, texture: creamy, aromas: [dairy, earthy] }
bean salad: { sour: 2, sweet: 1, intensity: 1, texture: tender, aromas: [earthy, vegetal] }
rice cake: { intensity: 0, texture: crisp, aromas: [toasty] }
crispy fried garlic: { rich: 1, savory: 1, intensity: 2, texture: crisp, aromas: [garlic, toasty], cuisines: [southeast asian, thai] }
wasabi pea: { salty: 1, hot: 2, intensity: 2, texture: crisp, aromas: [pungent], cuisines: [japanese] }
sesame stick: { rich: 1, salty: 2, intensity: 1, texture: crisp, aromas: [sesame, toasty] }
ice cream sandwich: { rich: 2, sweet: 3, intensity: 1, texture: creamy, aromas: [vanilla, chocolate], seasons: [summer] }
scotch egg: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: tender, aromas: [meaty, toasty], cuisines: [british] }
welsh rarebit: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: creamy, aromas: [dairy, pungent], cuisines: [british] }
eggplant parmesan: { rich: 2, salty: 1, savory: 2, intensity: 2, texture: soft, aromas: [tomato, dairy, vegetal], cuisines: [italian] }
chicken parmesan: { rich: 2, salty: 2, savory: 3, intensity: 2, texture: tender, aromas: [meaty, tomato, dairy], cuisines: [italian, american] }
fried green tomato: { rich: 2, sour: 2, salty: 1, intensity: 1, texture: crisp, aromas: [tomato, toasty, green], cuisines: [southern], seasons: [summer] }
fried pickle: { rich: 2, sour: 2, salty: 2, intensity: 2, texture: crisp, aromas: [briny, toasty], cuisines: [southern] }
greek salad: { rich: 1, sour: 2, salty: 2, intensity: 2, texture: juicy, aromas: [tomato, briny, herbal], cuisines: [greek], seasons: [summer] }
yorkshire pudding: { rich: 1, intensity: 1, texture: soft, aromas: [toasty], cuisines: [british] }
irish coffee: { rich: 1, sweet: 1, bitter: 1, intensity: 2, texture: liquid, aromas: [coffee, dairy, oak], cuisines: [british], seasons: [winter] }
pease pudding: { savory: 1, salty: 1, intensity: 1, texture: creamy, aromas: [earthy], cuisines: [british] }
meat pudding: { rich: 3, savory: 3, salty: 1, intensity: 2, texture: soft, aromas: [meaty], cuisines: [british] }
chicken tikka: { savory: 2, salty: 1, hot: 1, intensity: 2, aromas: [smoky, meaty], cuisines: [indian, british] }
potted shrimp: { rich: 3, savory: 2, salty: 1, intensity: 2, texture: soft, aromas: [briny, dairy], cuisines: [british] }
