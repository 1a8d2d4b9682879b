wine: { sour: 1, intensity: 2, texture: liquid, aromas: [winey] }
red wine: { bitter: 1, aromas: [winey, berry] }
cabernet sauvignon: { aromas: [winey, berry, oak] }
pinot noir: { bitter: 0, aromas: [winey, berry, earthy] }
syrah: { aromas: [winey, berry, peppery] }
malbec: { aromas: [winey, berry, oak], cuisines: [south american] }
zinfandel: { aromas: [winey, berry, peppery] }
sweet red wine: { sweet: 2, bitter: 0 }
white wine: { intensity: 1, aromas: [winey, orchard fruit, citrus] }
sauvignon blanc: { sour: 2, aromas: [winey, citrus, green] }
chardonnay: { aromas: [winey, orchard fruit, oak] }
riesling: { sour: 2, sweet: 1, aromas: [winey, stone fruit, floral], cuisines: [german] }
gewurztraminer: { sweet: 1, aromas: [winey, floral, tropical], cuisines: [german] }
retsina: { intensity: 2, aromas: [piney, winey], cuisines: [greek] }
rose wine: { intensity: 1, aromas: [winey, berry, floral], seasons: [summer] }
orange wine: { bitter: 1, aromas: [winey, stone fruit, tea] }
sparkling wine: { intensity: 1, texture: fizzy, aromas: [winey, orchard fruit] }
champagne: { sour: 2, aromas: [winey, toasty, orchard fruit], cuisines: [french] }
prosecco: { sweet: 1, aromas: [winey, orchard fruit, floral], cuisines: [italian] }
cava: { aromas: [winey, citrus, toasty], cuisines: [spanish] }
sparkling rose: { aromas: [winey, berry], seasons: [spring, summer] }
asti: { sweet: 2, aromas: [winey, floral, stone fruit], cuisines: [italian] }
sparkling red wine: { sweet: 1, aromas: [winey, berry], cuisines: [italian] }
dessert wine: { sweet: 3, aromas: [winey, honey, stone fruit] }
sauternes: { cuisines: [french] }
ice wine: { seasons: [winter] }
tokaji: { cuisines: [eastern european] }
muscat: { aromas: [winey, floral, honey] }
fortified wine: { sweet: 1 }
vermouth: { bitter: 1, aromas: [winey, herbal] }
sweet vermouth: { sour: 0, sweet: 2, aromas: [winey, herbal, dried fruit, warm spice], cuisines: [italian] }
punt e mes: { bitter: 2, aromas: [winey, herbal, citrus] }
dry vermouth: { sweet: 0, intensity: 1, cuisines: [french] }
blanc vermouth: { sweet: 2, intensity: 1, aromas: [winey, floral, herbal, vanilla], cuisines: [french, italian] }
rose vermouth: { sweet: 2, aromas: [winey, berry, floral] }
amber vermouth: { sweet: 2, aromas: [winey, honey, herbal] }
aperitif wine: { sweet: 2, bitter: 1, aromas: [winey, citrus, herbal], cuisines: [french] }
lillet blanc: { intensity: 1, aromas: [winey, citrus, honey] }
lillet rose: { intensity: 1, aromas: [winey, berry, floral], seasons: [spring, summer] }
lillet rouge: { aromas: [winey, berry, warm spice] }
cocchi americano: { aromas: [winey, citrus, floral], cuisines: [italian] }
cocchi rosa: { aromas: [winey, berry, floral], cuisines: [italian] }
dubonnet: { aromas: [winey, berry, warm spice] }
dubonnet blanc: { intensity: 1, aromas: [winey, citrus, honey] }
byrrh: { aromas: [winey, berry, warm spice] }
bonal: { bitter: 2, aromas: [winey, earthy, dried fruit] }
barolo chinato: { bitter: 2, aromas: [winey, warm spice, stone fruit], cuisines: [italian] }
cardamaro: { aromas: [winey, herbal, nutty], cuisines: [italian] }
cherry quinquina: { aromas: [stone fruit, winey, nutty] }
peach aperitif wine: { aromas: [stone fruit, winey], seasons: [summer] }
vin d'orange: { aromas: [citrus, winey] }
sherry: { aromas: [nutty, winey], cuisines: [spanish] }
dry sherry: { sweet: 0 }
fino sherry: { salty: 1, intensity: 1, aromas: [nutty, briny, winey] }
manzanilla sherry: { salty: 1, intensity: 1, aromas: [briny, floral, nutty] }
amontillado sherry: { aromas: [nutty, winey, caramel] }
oloroso sherry: { aromas: [nutty, dried fruit, oak], seasons: [autumn] }
palo cortado sherry: { aromas: [nutty, winey, caramel] }
medium sherry: { aromas: [nutty, dried fruit, winey] }
cream sherry: { sour: 0, sweet: 2, aromas: [dried fruit, nutty, caramel] }
pedro ximenez sherry: { sour: 0, sweet: 3, intensity: 3, aromas: [dried fruit, caramel, coffee], seasons: [winter] }
moscatel sherry: { sour: 0, sweet: 3, aromas: [dried fruit, floral, honey] }
cooking sherry: { salty: 1, cuisines: [] }
port: { sour: 0, sweet: 2, aromas: [winey, berry, dried fruit], seasons: [winter] }
tawny port: { aromas: [dried fruit, nutty, caramel], seasons: [autumn, winter] }
white port: { aromas: [winey, orchard fruit, honey], seasons: [] }
madeira: { sweet: 2, aromas: [caramel, nutty, dried fruit] }
marsala: { sweet: 2, aromas: [dried fruit, caramel, nutty], cuisines: [italian] }
pineau des charentes: { sweet: 2, aromas: [winey, honey, orchard fruit], cuisines: [french] }
banyuls: { sweet: 2, aromas: [dried fruit, berry, chocolate], cuisines: [french] }
malaga wine: { sweet: 3, aromas: [dried fruit, caramel], cuisines: [spanish] }
ginger wine: { sweet: 2, hot: 1, aromas: [ginger, dried fruit], cuisines: [british], seasons: [winter] }
fruit wine: { sweet: 2, aromas: [berry, winey] }
cooking wine: { salty: 1, intensity: 1 }
rice wine: { sour: 0, savory: 1, intensity: 1, aromas: [fermented] }
sake: { aromas: [melon, floral, fermented], cuisines: [japanese] }
nigori sake: { rich: 1, sweet: 1, texture: creamy }
sparkling sake: { sweet: 1, texture: fizzy }
mirin: { sweet: 3, cuisines: [japanese] }
shaoxing wine: { intensity: 2, aromas: [nutty, fermented], cuisines: [chinese] }
makgeolli: { sour: 1, sweet: 1, savory: 0, texture: creamy, cuisines: [korean] }
plum wine: { sweet: 3, aromas: [stone fruit, nutty], cuisines: [japanese, korean] }
sangria: { sweet: 2, aromas: [winey, citrus, berry], cuisines: [spanish], seasons: [summer] }
mulled wine: { sweet: 2, aromas: [winey, warm spice, citrus], cuisines: [german], seasons: [winter] }
wine cooler: { sweet: 2, intensity: 1, texture: fizzy, aromas: [citrus, berry], seasons: [summer] }
mead: { sweet: 2, intensity: 2, texture: liquid, aromas: [honey, floral], cuisines: [nordic] }
pommeau: { sour: 1, sweet: 2, intensity: 2, texture: liquid, aromas: [orchard fruit, oak], cuisines: [french], seasons: [autumn] }
pulque: { sour: 2, sweet: 1, intensity: 2, texture: liquid, aromas: [fermented, vegetal], cuisines: [mexican] }
alcohol-free wine: { sour: 1, sweet: 1, intensity: 1, texture: liquid, aromas: [winey] }
alcohol-free sparkling wine: { texture: fizzy, aromas: [winey, orchard fruit] }
beer: { bitter: 1, intensity: 1, texture: fizzy, aromas: [toasty] }
dark lager: { intensity: 2, aromas: [toasty, caramel], cuisines: [german] }
ale: { intensity: 2, aromas: [toasty, caramel], cuisines: [british] }
pale ale: { bitter: 2, aromas: [citrus, piney, toasty] }
india pale ale: { bitter: 3, aromas: [piney, citrus, tropical], cuisines: [american] }
brown ale: { aromas: [nutty, caramel, toasty], seasons: [autumn] }
belgian ale: { sweet: 1, aromas: [warm spice, dried fruit, toasty], cuisines: [] }
barley wine: { sweet: 2, intensity: 3, aromas: [caramel, dried fruit], seasons: [winter] }
stout: { bitter: 2, intensity: 2, aromas: [coffee, chocolate, toasty], cuisines: [british], seasons: [winter] }
milk stout: { rich: 1, sweet: 1, bitter: 1, aromas: [chocolate, coffee, dairy] }
porter: { bitter: 2, intensity: 2, aromas: [coffee, chocolate, toasty], cuisines: [british], seasons: [winter] }
wheat beer: { bitter: 0, aromas: [toasty, citrus, warm spice], cuisines: [german], seasons: [summer] }
sour beer: { sour: 2, bitter: 0, intensity: 2, aromas: [fermented, citrus] }
fruit lambic: { sweet: 2, aromas: [berry, stone fruit, fermented] }
alcohol-free beer: { bitter: 1, intensity: 1, texture: fizzy, aromas: [toasty] }
hard cider: { sour: 1, sweet: 1, intensity: 1, texture: fizzy, aromas: [orchard fruit, fermented], cuisines: [british], seasons: [autumn] }
ice cider: { sweet: 3, intensity: 2, texture: liquid, aromas: [orchard fruit, honey], cuisines: [], seasons: [autumn, winter] }
hard seltzer: { intensity: 0, texture: fizzy, aromas: [citrus], seasons: [summer] }
alcopop: { sour: 1, sweet: 3, intensity: 1, texture: fizzy, aromas: [citrus] }
