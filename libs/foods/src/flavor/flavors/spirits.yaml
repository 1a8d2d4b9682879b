spirit: { intensity: 2, texture: liquid }
whiskey: { aromas: [oak, caramel] }
bourbon: { aromas: [oak, vanilla, caramel], cuisines: [southern, american] }
rye whiskey: { aromas: [oak, peppery, warm spice], cuisines: [american] }
tennessee whiskey: { aromas: [oak, vanilla, caramel], cuisines: [southern, american] }
scotch: { aromas: [oak, toasty, honey], cuisines: [british] }
single malt scotch: { aromas: [oak, dried fruit, toasty] }
islay scotch: { intensity: 3, aromas: [smoky, briny, oak] }
irish whiskey: { aromas: [oak, honey, orchard fruit], cuisines: [british] }
canadian whisky: { aromas: [oak, vanilla] }
japanese whisky: { aromas: [oak, floral, orchard fruit], cuisines: [japanese] }
blended whiskey: { aromas: [oak, vanilla] }
corn whiskey: { aromas: [toasty, vegetal], cuisines: [southern] }
wheat whiskey: { aromas: [oak, honey, vanilla], cuisines: [american] }
white whiskey: { aromas: [toasty, vegetal], cuisines: [southern] }
poitin: { aromas: [toasty, earthy], cuisines: [british] }
gin: { aromas: [piney, citrus, herbal], cuisines: [british] }
old tom gin: { sweet: 1 }
navy strength gin: { intensity: 3 }
barrel-aged gin: { aromas: [piney, oak, vanilla] }
pink gin: { sweet: 1, aromas: [berry, piney], seasons: [summer] }
orange gin: { aromas: [citrus, piney] }
lemon gin: { aromas: [citrus, piney] }
mint gin: { aromas: [mint, piney] }
genever: { aromas: [toasty, piney] }
vodka: { intensity: 1, cuisines: [eastern european] }
citrus vodka: { aromas: [citrus], cuisines: [] }
lime vodka: { aromas: [citrus], cuisines: [] }
orange vodka: { aromas: [citrus], cuisines: [] }
grapefruit vodka: { aromas: [citrus], cuisines: [] }
vanilla vodka: { aromas: [vanilla], cuisines: [] }
raspberry vodka: { aromas: [berry], cuisines: [] }
blackcurrant vodka: { aromas: [berry], cuisines: [] }
cranberry vodka: { aromas: [berry], cuisines: [] }
strawberry vodka: { aromas: [berry], cuisines: [] }
blueberry vodka: { aromas: [berry], cuisines: [] }
cherry vodka: { aromas: [stone fruit], cuisines: [] }
peach vodka: { aromas: [stone fruit], cuisines: [] }
pear vodka: { aromas: [orchard fruit], cuisines: [], seasons: [autumn] }
apple vodka: { aromas: [orchard fruit], cuisines: [], seasons: [autumn] }
mango vodka: { aromas: [tropical], cuisines: [] }
melon vodka: { aromas: [melon], cuisines: [], seasons: [summer] }
grape vodka: { aromas: [winey], cuisines: [] }
cucumber vodka: { aromas: [green, melon], cuisines: [], seasons: [summer] }
pepper vodka: { hot: 2, intensity: 2, aromas: [chile, peppery] }
bison grass vodka: { aromas: [green, vanilla, herbal] }
honey vodka: { sweet: 1, aromas: [honey] }
chocolate vodka: { aromas: [chocolate], cuisines: [] }
coffee vodka: { aromas: [coffee], cuisines: [] }
caramel vodka: { sweet: 1, aromas: [caramel], cuisines: [] }
whipped cream vodka: { sweet: 1, aromas: [vanilla, dairy], cuisines: [] }
rum: { aromas: [caramel, tropical], cuisines: [caribbean] }
white rum: { intensity: 1, aromas: [tropical, green] }
gold rum: { aromas: [caramel, vanilla, tropical] }
aged rum: { aromas: [caramel, oak, vanilla] }
dark rum: { aromas: [caramel, dried fruit, warm spice] }
blackstrap rum: { bitter: 1, intensity: 3, aromas: [caramel, coffee] }
jamaican rum: { intensity: 3, aromas: [tropical, fermented, caramel] }
demerara rum: { aromas: [caramel, oak, dried fruit] }
overproof demerara rum: { intensity: 3 }
navy rum: { intensity: 3, aromas: [caramel, dried fruit, oak] }
overproof rum: { intensity: 3 }
rhum agricole: { aromas: [green, vegetal, tropical], cuisines: [caribbean, french] }
aged rhum agricole: { aromas: [oak, green, vanilla] }
clairin: { intensity: 3, aromas: [green, fermented, briny] }
spiced rum: { sweet: 1, aromas: [warm spice, vanilla, caramel], seasons: [autumn, winter] }
pineapple rum: { aromas: [tropical, caramel] }
citrus rum: { intensity: 1, aromas: [citrus] }
vanilla rum: { sweet: 1, aromas: [vanilla, caramel] }
banana rum: { sweet: 1, aromas: [tropical] }
mango rum: { sweet: 1, aromas: [tropical] }
cachaca: { aromas: [green, tropical, fermented], cuisines: [south american] }
batavia arrack: { intensity: 3, aromas: [fermented, tropical, earthy], cuisines: [southeast asian] }
agave spirit: { aromas: [vegetal, peppery], cuisines: [mexican] }
blanco tequila: { aromas: [vegetal, peppery, citrus] }
reposado tequila: { aromas: [vegetal, oak, vanilla] }
anejo tequila: { aromas: [oak, caramel, vegetal] }
mezcal: { intensity: 3, aromas: [smoky, vegetal, earthy] }
raicilla: { intensity: 3, aromas: [vegetal, fermented, floral] }
bacanora: { aromas: [vegetal, smoky, earthy] }
sotol: { aromas: [green, earthy, piney], cuisines: [mexican] }
brandy: { aromas: [winey, oak, dried fruit] }
cognac: { aromas: [oak, dried fruit, vanilla], cuisines: [french] }
armagnac: { aromas: [dried fruit, oak, earthy], cuisines: [french] }
spanish brandy: { sweet: 1, aromas: [dried fruit, caramel, oak], cuisines: [spanish] }
greek brandy: { sweet: 1, aromas: [dried fruit, floral, honey], cuisines: [greek] }
pisco: { aromas: [winey, floral], cuisines: [south american] }
singani: { aromas: [winey, floral], cuisines: [south american] }
grappa: { intensity: 3, aromas: [winey, earthy], cuisines: [italian] }
apple brandy: { aromas: [orchard fruit, oak], seasons: [autumn] }
calvados: { cuisines: [french] }
applejack: { cuisines: [american] }
eau de vie: { aromas: [orchard fruit, stone fruit], cuisines: [french, german] }
kirsch: { aromas: [stone fruit, nutty], cuisines: [german] }
pear brandy: { aromas: [orchard fruit], seasons: [autumn] }
plum brandy: { aromas: [stone fruit], cuisines: [eastern european] }
apricot eau de vie: { aromas: [stone fruit] }
raspberry eau de vie: { aromas: [berry] }
peach eau de vie: { aromas: [stone fruit] }
quince eau de vie: { aromas: [orchard fruit], seasons: [autumn] }
douglas fir eau de vie: { aromas: [piney], cuisines: [american], seasons: [winter] }
aquavit: { aromas: [anise, herbal], cuisines: [nordic] }
anise spirit: { intensity: 3, aromas: [anise] }
absinthe: { bitter: 1, aromas: [anise, herbal], cuisines: [french] }
pastis: { sweet: 1, cuisines: [french], seasons: [summer] }
ouzo: { sweet: 1, cuisines: [greek] }
arak: { cuisines: [middle eastern] }
aguardiente: { intensity: 2, cuisines: [south american] }
shochu: { intensity: 1, aromas: [earthy, toasty], cuisines: [japanese] }
soju: { sweet: 1, intensity: 1, cuisines: [korean] }
baijiu: { intensity: 3, aromas: [fermented, tropical, pungent], cuisines: [chinese] }
awamori: { intensity: 1, aromas: [earthy, toasty], cuisines: [japanese] }
korn: { intensity: 1, aromas: [toasty], cuisines: [german] }
cacao spirit: { aromas: [chocolate, tropical] }
neutral spirit: { intensity: 1 }
alcohol-free spirit: { intensity: 1, texture: liquid, aromas: [herbal] }
alcohol-free gin: { aromas: [piney, citrus, herbal] }
alcohol-free whiskey: { aromas: [oak, caramel] }
alcohol-free rum: { aromas: [caramel, vanilla], cuisines: [caribbean] }
alcohol-free tequila: { aromas: [vegetal, peppery], cuisines: [mexican] }
alcohol-free aperitif: { sweet: 2, bitter: 2, intensity: 2, texture: liquid, aromas: [citrus, herbal], cuisines: [italian] }
