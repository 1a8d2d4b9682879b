grain: { intensity: 1, texture: soft, aromas: [toasty] }
rice: { intensity: 0, aromas: [] }
brown rice: { intensity: 1, texture: chewy, aromas: [nutty] }
basmati rice: { cuisines: [indian] }
jasmine rice: { cuisines: [thai] }
arborio rice: { cuisines: [italian] }
short-grain rice: { cuisines: [japanese, korean] }
paella rice: { cuisines: [spanish] }
sticky rice: { texture: chewy, cuisines: [thai, southeast asian] }
black rice: { intensity: 1, texture: chewy, aromas: [nutty] }
red rice: { intensity: 1, texture: chewy, aromas: [nutty] }
flattened rice: { cuisines: [indian] }
wild rice: { texture: chewy, aromas: [nutty] }
barley: { texture: chewy, aromas: [nutty] }
wheat berry: { texture: chewy, aromas: [nutty] }
bulgur: { aromas: [nutty], cuisines: [middle eastern] }
farro: { texture: chewy, aromas: [nutty] }
spelt: { texture: chewy, aromas: [nutty] }
kamut: { texture: chewy, aromas: [nutty] }
freekeh: { aromas: [smoky, nutty], cuisines: [middle eastern] }
rye berry: { texture: chewy, aromas: [nutty] }
couscous: { cuisines: [north african] }
quinoa: { texture: chewy, aromas: [nutty] }
buckwheat: { aromas: [earthy, nutty], cuisines: [eastern european] }
teff: { cuisines: [african] }
fonio: { cuisines: [african] }
polenta: { texture: creamy, cuisines: [italian] }
grits: { texture: creamy, cuisines: [southern] }
bran: { intensity: 1, texture: powder, aromas: [nutty, toasty] }
wheat germ: { intensity: 1, texture: powder, aromas: [nutty, toasty] }
malt: { sweet: 1, intensity: 1, texture: powder, aromas: [toasty, caramel] }
popcorn: { salty: 1, intensity: 1, texture: crisp, aromas: [toasty], cuisines: [american] }
cereal: { sweet: 1, intensity: 1, texture: crisp, aromas: [toasty] }
sweetened cereal: { sweet: 3 }
granola: { rich: 1, sweet: 2, aromas: [toasty, nutty, honey] }
muesli: { aromas: [toasty, nutty, dried fruit] }
granola bar: { rich: 1, sweet: 2, aromas: [toasty, nutty, honey] }
pasta: { intensity: 0, texture: tender, cuisines: [italian] }
filled pasta: { rich: 1, savory: 1, intensity: 1 }
macaroni and cheese: { rich: 3, salty: 1, savory: 1, intensity: 2, texture: creamy, aromas: [dairy], cuisines: [american, southern] }
noodle: { intensity: 0, texture: tender }
spaetzle: { cuisines: [german] }
ramen: { cuisines: [japanese] }
instant ramen: { salty: 2, savory: 2, intensity: 1 }
udon: { cuisines: [japanese] }
soba: { intensity: 1, aromas: [nutty], cuisines: [japanese] }
somen: { cuisines: [japanese] }
lo mein noodle: { cuisines: [chinese] }
chow mein noodle: { cuisines: [chinese] }
rice noodle: { cuisines: [vietnamese, thai] }
glass noodle: { cuisines: [korean, chinese, thai] }
shirataki: { cuisines: [japanese] }
korean rice cake: { intensity: 0, texture: chewy, cuisines: [korean] }
mochi: { sweet: 1, intensity: 0, texture: chewy, cuisines: [japanese] }
dumpling: { rich: 1, savory: 1, intensity: 1, texture: tender }
pierogi: { cuisines: [eastern european] }
