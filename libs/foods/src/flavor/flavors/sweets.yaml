sugar: { sweet: 3, intensity: 1, texture: powder }
brown sugar: { aromas: [caramel] }
dark brown sugar: { intensity: 2 }
muscovado sugar: { intensity: 2 }
raw sugar: { aromas: [caramel] }
coconut sugar: { aromas: [caramel] }
palm sugar: { aromas: [caramel], cuisines: [thai, southeast asian] }
jaggery: { aromas: [caramel], cuisines: [indian] }
piloncillo: { aromas: [caramel], cuisines: [mexican, south american] }
maple sugar: { aromas: [caramel], seasons: [autumn] }
date sugar: { aromas: [dried fruit, caramel] }
vanilla sugar: { aromas: [vanilla] }
cinnamon sugar: { aromas: [warm spice] }
honey: { sweet: 3, intensity: 2, texture: liquid, aromas: [honey, floral] }
hot honey: { hot: 2, aromas: [honey, chile], cuisines: [american] }
buckwheat honey: { intensity: 3, aromas: [honey, earthy, caramel] }
honeycomb: { texture: chewy }
molasses: { sweet: 3, bitter: 1, intensity: 3, texture: liquid, aromas: [caramel], cuisines: [southern, caribbean] }
blackstrap molasses: { sweet: 1, bitter: 2 }
sugar substitute: { sweet: 3, intensity: 1, texture: powder }
chocolate: { rich: 2, sweet: 2, bitter: 1, intensity: 2, texture: soft, aromas: [chocolate] }
dark chocolate: { sweet: 1, bitter: 2 }
unsweetened chocolate: { sweet: 0, bitter: 3, intensity: 3 }
milk chocolate: { sweet: 3, bitter: 0, aromas: [chocolate, dairy] }
white chocolate: { rich: 3, sweet: 3, bitter: 0, aromas: [vanilla, dairy] }
mexican chocolate: { aromas: [chocolate, warm spice], cuisines: [mexican] }
milk chocolate chip: { sweet: 3, bitter: 0, aromas: [chocolate, dairy] }
dark chocolate chip: { sweet: 1, bitter: 2 }
mint chocolate chip: { aromas: [chocolate, mint] }
cocoa powder: { bitter: 2, intensity: 2, texture: powder, aromas: [chocolate] }
cacao nib: { rich: 1, bitter: 2, intensity: 2, texture: crisp, aromas: [chocolate, nutty] }
carob: { sweet: 1, intensity: 1, texture: powder, aromas: [chocolate, caramel] }
baking chip: { rich: 2, sweet: 3, intensity: 2, texture: soft, aromas: [vanilla] }
butterscotch chip: { aromas: [caramel] }
peanut butter chip: { aromas: [nutty] }
cinnamon chip: { aromas: [warm spice] }
candy: { sweet: 3, intensity: 2, texture: chewy }
marshmallow: { intensity: 1, texture: soft, aromas: [vanilla], cuisines: [american] }
caramel candy: { rich: 1, aromas: [caramel] }
toffee: { rich: 1, texture: crisp, aromas: [caramel] }
butterscotch candy: { rich: 1, texture: crisp, aromas: [caramel] }
fudge: { rich: 2, texture: soft, aromas: [chocolate, caramel] }
praline: { rich: 2, texture: crisp, aromas: [nutty, caramel], cuisines: [southern] }
peanut brittle: { rich: 2, texture: crisp, aromas: [nutty, caramel], cuisines: [southern] }
nougat: { aromas: [honey, nutty] }
halva: { rich: 2, texture: soft, aromas: [sesame, honey], cuisines: [middle eastern] }
turkish delight: { aromas: [floral], cuisines: [middle eastern] }
chocolate candy: { rich: 2, texture: soft, aromas: [chocolate] }
candy-coated chocolate: { texture: crisp }
peanut butter cup: { aromas: [chocolate, nutty] }
chocolate caramel bar: { aromas: [chocolate, caramel] }
chocolate mint: { aromas: [chocolate, mint] }
malted milk ball: { texture: crisp, aromas: [chocolate, toasty] }
chocolate wafer bar: { texture: crisp }
chocolate-covered coffee bean: { bitter: 1, texture: crisp, aromas: [coffee, chocolate] }
chocolate-covered raisin: { aromas: [chocolate, dried fruit] }
chocolate-covered peanut: { aromas: [chocolate, nutty] }
hard candy: { texture: crisp, aromas: [berry] }
peppermint candy: { aromas: [mint], seasons: [winter] }
cinnamon candy: { aromas: [warm spice] }
gummy candy: { aromas: [berry] }
gumdrop: { aromas: [berry] }
jelly bean: { aromas: [berry] }
swedish fish: { aromas: [berry] }
candy corn: { aromas: [vanilla, honey], cuisines: [american], seasons: [autumn] }
licorice: { intensity: 3, aromas: [anise], cuisines: [nordic] }
fruit leather: { aromas: [berry] }
cotton candy: { intensity: 1, texture: soft, aromas: [caramel] }
sprinkles: { intensity: 0, texture: crisp }
candied ginger: { hot: 1, aromas: [ginger] }
marshmallow creme: { sweet: 3, intensity: 1, texture: creamy, aromas: [vanilla], cuisines: [american] }
almond paste: { rich: 2, sweet: 3, intensity: 2, texture: soft, aromas: [nutty] }
pistachio paste: { rich: 3, sweet: 2, intensity: 2, texture: creamy, aromas: [nutty], cuisines: [italian, middle eastern] }
frosting: { rich: 2, sweet: 3, intensity: 1, texture: creamy, aromas: [vanilla] }
chocolate frosting: { intensity: 2, aromas: [chocolate] }
cream cheese frosting: { sour: 1, aromas: [dairy, vanilla] }
coconut pecan frosting: { aromas: [coconut, nutty, caramel] }
royal icing: { rich: 0 }
fondant: { rich: 0 }
decorating gel: { rich: 0 }
ganache: { rich: 3, sweet: 2, intensity: 2, aromas: [chocolate] }
whipped topping: { rich: 2, sweet: 2, intensity: 1, texture: creamy, aromas: [vanilla] }
cookie: { rich: 2, sweet: 3, intensity: 1, texture: crisp, aromas: [vanilla, toasty] }
chocolate chip cookie: { intensity: 2, aromas: [chocolate, vanilla], cuisines: [american] }
chocolate sandwich cookie: { intensity: 2, aromas: [chocolate, vanilla], cuisines: [american] }
chocolate wafer: { aromas: [chocolate] }
shortbread: { rich: 3, sweet: 2, aromas: [dairy, toasty], cuisines: [british] }
pecan shortbread: { aromas: [nutty, dairy], cuisines: [american] }
gingersnap: { intensity: 2, aromas: [ginger, warm spice], seasons: [autumn, winter] }
speculoos: { intensity: 2, aromas: [warm spice, caramel], seasons: [winter] }
digestive biscuit: { rich: 1, sweet: 2, aromas: [toasty], cuisines: [british] }
tea biscuit: { rich: 1, sweet: 2, aromas: [toasty], cuisines: [british] }
oatmeal cookie: { texture: chewy, aromas: [toasty, warm spice] }
peanut butter cookie: { aromas: [nutty] }
ladyfinger: { rich: 0, sweet: 2 }
amaretti: { rich: 1, aromas: [nutty], cuisines: [italian] }
biscotti: { rich: 1, aromas: [nutty], cuisines: [italian] }
macaroon: { texture: chewy, aromas: [coconut] }
macaron: { aromas: [nutty] }
fortune cookie: { rich: 0, sweet: 2 }
ice cream cone: { rich: 0, sweet: 2 }
cannoli shell: { sweet: 1, cuisines: [italian] }
meringue: { sweet: 3, intensity: 1, texture: crisp, aromas: [vanilla] }
cake: { rich: 2, sweet: 3, intensity: 1, texture: soft, aromas: [vanilla] }
sponge cake: { rich: 0 }
angel food cake: { rich: 0 }
chocolate cake: { intensity: 2, aromas: [chocolate] }
brownie: { intensity: 2, aromas: [chocolate] }
gingerbread: { intensity: 2, aromas: [ginger, warm spice, caramel], seasons: [winter] }
fruitcake: { intensity: 2, aromas: [dried fruit, warm spice], cuisines: [british], seasons: [winter] }
cheesecake: { rich: 3, sour: 1, texture: creamy, aromas: [dairy, vanilla] }
pudding: { rich: 2, sweet: 2, intensity: 1, texture: creamy, aromas: [vanilla, dairy] }
chocolate pudding: { aromas: [chocolate, dairy] }
