flour: { intensity: 0, texture: powder }
rye flour: { intensity: 1, aromas: [earthy] }
almond flour: { rich: 1, intensity: 1, aromas: [nutty] }
hazelnut flour: { rich: 1, intensity: 1, aromas: [nutty] }
chestnut flour: { rich: 1, intensity: 1, aromas: [nutty] }
coconut flour: { intensity: 1, aromas: [coconut] }
chickpea flour: { intensity: 1, aromas: [earthy, nutty], cuisines: [indian] }
buckwheat flour: { intensity: 1, aromas: [earthy] }
masa harina: { intensity: 1, aromas: [toasty], cuisines: [mexican] }
vital wheat gluten: { intensity: 0, texture: powder }
starch: { intensity: 0, texture: powder }
leavener: { intensity: 0, texture: powder }
cream of tartar: { sour: 2, intensity: 1, texture: powder }
brewer's yeast: { bitter: 1, savory: 2, intensity: 1, texture: powder, aromas: [fermented] }
thickener: { intensity: 0, texture: powder }
citric acid: { sour: 3, intensity: 2, texture: powder }
ascorbic acid: { sour: 3, intensity: 2, texture: powder }
pickling lime: { intensity: 0, texture: powder }
gypsum: { intensity: 0, texture: powder }
nigari: { intensity: 0, texture: powder }
calcium chloride: { intensity: 0, texture: powder }
alum: { intensity: 0, texture: powder }
lye: { intensity: 0, texture: powder }
glycerin: { sweet: 2, intensity: 0, texture: liquid }
rennet: { intensity: 0, texture: liquid }
egg replacer: { intensity: 0, texture: powder }
meringue powder: { sweet: 2, intensity: 0, texture: powder }
protein powder: { intensity: 0, texture: powder }
spirulina: { bitter: 1, intensity: 2, texture: powder, aromas: [sea, green] }
chlorella: { bitter: 1, intensity: 2, texture: powder, aromas: [sea, green] }
maca: { intensity: 1, texture: powder, aromas: [earthy] }
bee pollen: { sweet: 1, intensity: 1, texture: powder, aromas: [floral, honey] }
paraffin wax: { intensity: 0, texture: soft }
gold leaf: { intensity: 0, texture: soft }
banana leaf: { intensity: 0, texture: leafy, aromas: [green], cuisines: [southeast asian] }
corn husk: { intensity: 0, texture: leafy, cuisines: [mexican] }
lotus leaf: { intensity: 1, texture: leafy, aromas: [tea], cuisines: [chinese] }
food coloring: { intensity: 0, texture: liquid }
extract: { intensity: 2, texture: liquid }
vanilla extract: { aromas: [vanilla] }
almond extract: { aromas: [nutty, stone fruit] }
lemon extract: { aromas: [citrus] }
orange extract: { aromas: [citrus] }
peppermint extract: { intensity: 3, aromas: [mint] }
coconut extract: { aromas: [coconut] }
maple extract: { aromas: [caramel] }
rum extract: { aromas: [caramel] }
butter extract: { aromas: [dairy] }
anise extract: { intensity: 3, aromas: [anise] }
banana extract: { aromas: [tropical] }
strawberry extract: { aromas: [berry] }
raspberry extract: { aromas: [berry] }
cherry extract: { aromas: [stone fruit] }
coffee extract: { aromas: [coffee] }
chocolate extract: { aromas: [chocolate] }
root beer extract: { aromas: [vanilla, anise, mint] }
walnut extract: { aromas: [nutty] }
cinnamon extract: { aromas: [warm spice] }
pandan extract: { aromas: [green, vanilla], cuisines: [southeast asian] }
rose extract: { aromas: [floral] }
vanilla bean: { intensity: 2, texture: soft, aromas: [vanilla] }
dough: { intensity: 1, texture: chewy, aromas: [toasty] }
crescent roll dough: { rich: 2, texture: crisp, aromas: [toasty, dairy] }
biscuit dough: { rich: 2, texture: crisp, aromas: [toasty, dairy] }
cookie dough: { rich: 2, sweet: 3, texture: soft, aromas: [vanilla] }
pastry: { rich: 2, texture: crisp, aromas: [toasty, dairy] }
phyllo: { rich: 1, cuisines: [greek, middle eastern] }
kataifi: { rich: 1, cuisines: [greek, middle eastern] }
wonton wrapper: { intensity: 0, cuisines: [chinese] }
dumpling wrapper: { intensity: 0, cuisines: [chinese] }
egg roll wrapper: { intensity: 0, cuisines: [chinese] }
spring roll wrapper: { intensity: 0, cuisines: [chinese] }
rice paper: { intensity: 0, texture: chewy, cuisines: [vietnamese] }
crumb crust: { rich: 2, sweet: 2, intensity: 1, texture: crisp, aromas: [toasty, caramel] }
chocolate crumb crust: { aromas: [chocolate] }
streusel: { rich: 2, sweet: 2, intensity: 1, texture: crisp, aromas: [toasty, caramel] }
baking mix: { intensity: 0, texture: powder }
muffin mix: { sweet: 3, intensity: 1, aromas: [vanilla] }
cake mix: { sweet: 3, intensity: 1, aromas: [vanilla] }
chocolate cake mix: { intensity: 2, aromas: [chocolate] }
lemon cake mix: { aromas: [citrus] }
spice cake mix: { aromas: [warm spice] }
brownie mix: { sweet: 3, intensity: 2, aromas: [chocolate] }
cookie mix: { sweet: 3, intensity: 1, aromas: [vanilla] }
pudding mix: { sweet: 3, intensity: 1, texture: powder, aromas: [vanilla] }
chocolate pudding mix: { aromas: [chocolate] }
butterscotch pudding mix: { aromas: [caramel] }
lemon pudding mix: { aromas: [citrus] }
banana pudding mix: { aromas: [tropical] }
pistachio pudding mix: { aromas: [nutty] }
coconut pudding mix: { aromas: [coconut] }
flavored gelatin: { sour: 1, sweet: 3, intensity: 1, texture: soft, aromas: [berry] }
cherry gelatin: { aromas: [stone fruit] }
lemon gelatin: { aromas: [citrus] }
lime gelatin: { aromas: [citrus] }
orange gelatin: { aromas: [citrus] }
pie filling: { sour: 1, sweet: 3, intensity: 2, texture: soft, aromas: [berry] }
cherry pie filling: { aromas: [stone fruit] }
apple pie filling: { aromas: [orchard fruit, warm spice], seasons: [autumn] }
peach pie filling: { aromas: [stone fruit] }
lemon pie filling: { sour: 2, aromas: [citrus] }
pumpkin pie filling: { sour: 0, aromas: [warm spice, earthy], cuisines: [american], seasons: [autumn] }
poppy seed filling: { sour: 0, aromas: [nutty], cuisines: [eastern european] }
mincemeat: { aromas: [dried fruit, warm spice], cuisines: [british], seasons: [winter] }
