milk: { rich: 1, intensity: 1, texture: liquid, aromas: [dairy] }
skim milk: { rich: 0, intensity: 0 }
chocolate milk: { sweet: 2, aromas: [chocolate, dairy] }
buttermilk: { rich: 1, sour: 2, intensity: 1, texture: liquid, aromas: [dairy] }
kefir: { rich: 1, sour: 2, intensity: 1, texture: liquid, aromas: [dairy, fermented], cuisines: [eastern european] }
evaporated milk: { rich: 2, intensity: 1, texture: liquid, aromas: [dairy, caramel] }
sweetened condensed milk: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [dairy, caramel], cuisines: [vietnamese, south american] }
milk powder: { rich: 1, sweet: 1, intensity: 1, texture: powder, aromas: [dairy] }
malted milk powder: { aromas: [toasty, dairy] }
khoya: { rich: 2, sweet: 1, intensity: 1, texture: soft, aromas: [dairy, caramel], cuisines: [indian] }
whey: { sour: 1, intensity: 1, texture: liquid, aromas: [dairy] }
coffee creamer: { rich: 2, sweet: 1, intensity: 1, texture: liquid, aromas: [dairy] }
plant milk: { rich: 1, intensity: 1, texture: liquid, aromas: [nutty] }
oat milk: { sweet: 1, aromas: [toasty] }
rice milk: { rich: 0, sweet: 1, intensity: 0, aromas: [] }
cream: { rich: 3, intensity: 1, texture: creamy, aromas: [dairy] }
light cream: { rich: 2 }
half-and-half: { rich: 2 }
whipped cream: { rich: 3, sweet: 1, intensity: 1, texture: creamy, aromas: [dairy] }
clotted cream: { rich: 3, intensity: 1, texture: creamy, aromas: [dairy], cuisines: [british] }
sour cream: { rich: 2, sour: 1, intensity: 1, texture: creamy, aromas: [dairy] }
creme fraiche: { rich: 3, cuisines: [french] }
mexican crema: { cuisines: [mexican] }
vegan sour cream: { rich: 2, sour: 1, intensity: 1, texture: creamy, aromas: [nutty] }
vegan cream: { rich: 2, intensity: 1, texture: creamy, aromas: [nutty] }
butter: { rich: 3, intensity: 1, texture: creamy, aromas: [dairy] }
ghee: { aromas: [nutty, dairy], cuisines: [indian] }
brown butter: { intensity: 2, aromas: [nutty, toasty, caramel], seasons: [autumn] }
garlic butter: { salty: 1, intensity: 2, aromas: [garlic, dairy] }
herb butter: { aromas: [herbal, dairy], cuisines: [french] }
truffle butter: { savory: 1, intensity: 3, aromas: [earthy, dairy], cuisines: [french, italian] }
honey butter: { sweet: 2, aromas: [honey, dairy] }
margarine: { rich: 3, intensity: 0, texture: creamy }
yogurt: { rich: 1, sour: 2, intensity: 1, texture: creamy, aromas: [dairy] }
greek yogurt: { cuisines: [greek, middle eastern] }
labneh: { rich: 2, salty: 1, cuisines: [middle eastern] }
vanilla yogurt: { sour: 1, sweet: 2, aromas: [vanilla, dairy] }
fruit yogurt: { sour: 1, sweet: 2, aromas: [berry, dairy] }
vegan yogurt: { sour: 1, aromas: [nutty] }
ice cream: { rich: 3, sweet: 3, intensity: 1, texture: creamy, aromas: [dairy, vanilla], seasons: [summer] }
vanilla ice cream: { aromas: [vanilla] }
chocolate ice cream: { intensity: 2, aromas: [chocolate, dairy] }
strawberry ice cream: { aromas: [berry, dairy] }
coffee ice cream: { intensity: 2, aromas: [coffee, dairy] }
mint ice cream: { intensity: 2, aromas: [mint, chocolate, dairy] }
butter pecan ice cream: { aromas: [nutty, caramel, dairy] }
pistachio ice cream: { aromas: [nutty, dairy] }
frozen yogurt: { rich: 1, sour: 1, aromas: [dairy] }
caramel ice cream: { aromas: [caramel, dairy] }
chocolate chip ice cream: { aromas: [vanilla, chocolate, dairy] }
vegan ice cream: { aromas: [vanilla] }
sherbet: { rich: 1, sour: 1, sweet: 3, intensity: 1, texture: creamy, aromas: [citrus, dairy], seasons: [summer] }
sorbet: { sour: 1, sweet: 3, intensity: 1, texture: soft, aromas: [berry], seasons: [summer] }
lemon sorbet: { sour: 2, aromas: [citrus], cuisines: [italian] }
egg: { rich: 2, savory: 1, intensity: 1, texture: soft }
egg white: { rich: 0, savory: 0, intensity: 0 }
egg yolk: { rich: 3, texture: creamy }
century egg: { savory: 2, intensity: 3, aromas: [pungent, fermented], cuisines: [chinese] }
egg substitute: { rich: 1 }
egg white powder: { rich: 0, savory: 0, intensity: 0 }
eggnog: { rich: 3, sweet: 3, intensity: 2, texture: creamy, aromas: [dairy, warm spice, vanilla], cuisines: [american], seasons: [winter] }
