bread: { intensity: 1, texture: soft, aromas: [toasty] }
white bread: { intensity: 0 }
texas toast: { rich: 1, intensity: 1, cuisines: [southern, american] }
milk bread: { rich: 1, sweet: 1, aromas: [dairy], cuisines: [japanese] }
whole wheat bread: { aromas: [nutty, toasty] }
multigrain bread: { aromas: [nutty, toasty] }
sprouted grain bread: { aromas: [nutty, toasty] }
rye bread: { sour: 1, intensity: 2, texture: chewy, aromas: [earthy, toasty, anise], cuisines: [jewish deli, german, nordic] }
dark rye bread: { cuisines: [nordic, eastern european, german] }
pumpernickel bread: { sour: 1, sweet: 1, bitter: 1, intensity: 2, texture: chewy, aromas: [earthy, caramel], cuisines: [german, jewish deli] }
sourdough bread: { sour: 1, texture: chewy, aromas: [toasty, fermented] }
country bread: { texture: chewy }
french bread: { texture: chewy, cuisines: [french] }
baguette: { cuisines: [french, vietnamese] }
italian bread: { texture: chewy, cuisines: [italian] }
semolina bread: { texture: chewy, aromas: [toasty, sesame], cuisines: [italian] }
ciabatta: { texture: chewy, cuisines: [italian] }
focaccia: { rich: 1, salty: 1, aromas: [toasty, herbal], cuisines: [italian] }
cuban bread: { cuisines: [caribbean] }
brioche: { rich: 2, sweet: 1, aromas: [dairy, toasty], cuisines: [french] }
challah: { rich: 1, sweet: 1, cuisines: [jewish deli] }
potato bread: { sweet: 1, cuisines: [american] }
oatmeal bread: { aromas: [nutty, toasty] }
raisin bread: { sweet: 2, aromas: [dried fruit, warm spice] }
walnut bread: { rich: 1, texture: chewy, aromas: [nutty, toasty], seasons: [autumn] }
olive bread: { salty: 1, intensity: 2, texture: chewy, aromas: [briny, toasty], cuisines: [greek, italian] }
cheese bread: { rich: 2, salty: 1, savory: 1, aromas: [dairy, toasty] }
garlic bread: { rich: 2, salty: 1, intensity: 2, aromas: [garlic, toasty], cuisines: [italian, american] }
soda bread: { cuisines: [british] }
hawaiian bread: { sweet: 2, cuisines: [pacific, american] }
hard dough bread: { cuisines: [caribbean] }
cornbread: { rich: 1, sweet: 1, cuisines: [southern] }
banana bread: { rich: 1, sweet: 2, intensity: 2, aromas: [tropical, caramel] }
panettone: { rich: 1, sweet: 2, intensity: 2, aromas: [dried fruit, citrus], cuisines: [italian], seasons: [winter] }
breadstick: { texture: crisp, cuisines: [italian] }
kaiser roll: { cuisines: [german, american] }
hoagie roll: { texture: chewy, cuisines: [american, italian] }
french roll: { texture: chewy, cuisines: [french] }
sourdough roll: { sour: 1, texture: chewy, aromas: [toasty, fermented] }
rye roll: { sour: 1, texture: chewy, aromas: [earthy, toasty], cuisines: [german, nordic] }
onion roll: { aromas: [onion, toasty], cuisines: [jewish deli] }
hawaiian roll: { sweet: 2, cuisines: [pacific, american] }
pretzel roll: { salty: 1, texture: chewy, cuisines: [german] }
bolillo: { cuisines: [mexican] }
telera roll: { cuisines: [mexican] }
cemita roll: { aromas: [sesame, toasty], cuisines: [mexican] }
pav roll: { cuisines: [indian] }
muffuletta bread: { aromas: [sesame, toasty], cuisines: [southern, italian] }
hamburger bun: { cuisines: [american] }
hot dog bun: { cuisines: [american] }
slider bun: { cuisines: [american] }
brioche bun: { rich: 2, sweet: 1, aromas: [dairy, toasty] }
potato roll: { sweet: 1, cuisines: [american] }
steamed bun: { sweet: 1, intensity: 0, aromas: [], cuisines: [chinese] }
coco bread: { rich: 1, sweet: 1, aromas: [coconut], cuisines: [caribbean] }
pita bread: { cuisines: [middle eastern, greek] }
naan: { rich: 1, cuisines: [indian] }
lavash: { texture: chewy, cuisines: [middle eastern] }
roti: { cuisines: [indian, caribbean] }
paratha: { rich: 2, cuisines: [indian] }
piadina bread: { rich: 1, cuisines: [italian] }
turkish bread: { texture: chewy, cuisines: [middle eastern] }
laffa bread: { texture: chewy, cuisines: [middle eastern] }
barbari bread: { texture: chewy, cuisines: [middle eastern] }
fry bread: { rich: 2, cuisines: [american] }
injera: { sour: 2, intensity: 2, aromas: [fermented], cuisines: [african] }
lefse: { cuisines: [nordic] }
sandwich wrap: { intensity: 0 }
gluten-free wrap: { intensity: 0 }
tortilla: { cuisines: [mexican] }
spinach tortilla: { cuisines: [] }
corn tortilla: { aromas: [toasty, earthy] }
bagel: { texture: chewy, cuisines: [jewish deli] }
everything bagel: { salty: 1, intensity: 2, aromas: [onion, sesame, garlic] }
sesame bagel: { aromas: [sesame, toasty] }
cinnamon raisin bagel: { sweet: 2, aromas: [dried fruit, warm spice] }
croissant: { rich: 2, aromas: [dairy, toasty], cuisines: [french] }
english muffin: { texture: chewy, cuisines: [american, british] }
crumpet: { cuisines: [british] }
biscuit: { rich: 2, salty: 1, aromas: [dairy, toasty], cuisines: [southern] }
arepa: { cuisines: [south american] }
waffle: { rich: 1, sweet: 1, intensity: 1, texture: soft, aromas: [toasty, vanilla], cuisines: [american] }
pancake: { rich: 1, sweet: 1, intensity: 1, texture: soft, aromas: [toasty, vanilla], cuisines: [american] }
crepe: { rich: 1, intensity: 1, texture: soft, aromas: [dairy], cuisines: [french] }
scone: { rich: 2, sweet: 1, intensity: 1, texture: soft, aromas: [dairy, toasty], cuisines: [british] }
french toast: { rich: 2, sweet: 2, intensity: 1, texture: soft, aromas: [vanilla, warm spice, toasty] }
