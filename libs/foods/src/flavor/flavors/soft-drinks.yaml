water: { intensity: 0, texture: liquid }
ice: { intensity: 0, texture: liquid }
soft drink: { sweet: 2, intensity: 1, texture: fizzy }
soda water: { sweet: 0, intensity: 0 }
tonic water: { bitter: 2, aromas: [citrus] }
diet tonic water: { sweet: 1 }
elderflower tonic water: { aromas: [floral, citrus], seasons: [spring, summer] }
bitter lemon: { sour: 1, bitter: 2, aromas: [citrus], cuisines: [british] }
lemon-lime soda: { sour: 1, sweet: 3, aromas: [citrus] }
citrus soda: { sour: 1, sweet: 3, aromas: [citrus] }
lemon soda: { sour: 2, aromas: [citrus], seasons: [summer] }
cola: { sour: 1, sweet: 3, intensity: 2, aromas: [caramel, warm spice, citrus], cuisines: [american] }
cherry cola: { aromas: [caramel, stone fruit] }
pepper soda: { sweet: 3, intensity: 2, aromas: [stone fruit, caramel, warm spice], cuisines: [american] }
ginger ale: { aromas: [ginger] }
ginger beer: { hot: 1, intensity: 2, aromas: [ginger], cuisines: [caribbean, british] }
root beer: { sweet: 3, intensity: 2, aromas: [vanilla, anise, mint], cuisines: [american] }
cream soda: { sweet: 3, aromas: [vanilla] }
grapefruit soda: { sour: 1, bitter: 1, aromas: [citrus], cuisines: [mexican], seasons: [summer] }
orange soda: { sour: 1, sweet: 3, aromas: [citrus] }
grape soda: { sweet: 3, aromas: [berry, winey] }
cherry soda: { sweet: 3, aromas: [stone fruit] }
strawberry soda: { sweet: 3, aromas: [berry] }
pineapple soda: { sweet: 3, aromas: [tropical], cuisines: [caribbean] }
apple soda: { sour: 1, aromas: [orchard fruit], seasons: [autumn] }
sparkling grape juice: { sour: 1, aromas: [winey] }
elderflower soda: { aromas: [floral], cuisines: [british], seasons: [spring, summer] }
bitter soda: { bitter: 2, intensity: 2, aromas: [citrus, herbal], cuisines: [italian] }
chinotto: { bitter: 2, intensity: 2, aromas: [citrus, caramel, herbal], cuisines: [italian] }
celery soda: { aromas: [vegetal], cuisines: [jewish deli] }
guarana soda: { sweet: 3, aromas: [berry, orchard fruit], cuisines: [south american] }
mate soda: { sweet: 1, bitter: 1, aromas: [tea, herbal], cuisines: [german, south american] }
malt soda: { sweet: 3, intensity: 2, aromas: [toasty, caramel], cuisines: [caribbean] }
energy drink: { sour: 1, sweet: 3, intensity: 2, aromas: [citrus, berry] }
kombucha: { sour: 2, sweet: 1, aromas: [fermented, tea] }
kvass: { sour: 1, sweet: 1, aromas: [toasty, fermented], cuisines: [eastern european] }
tepache: { sour: 1, aromas: [tropical, fermented, warm spice], cuisines: [mexican] }
lemonade: { sour: 2, texture: liquid, aromas: [citrus], seasons: [summer] }
limeade: { sour: 2, texture: liquid, aromas: [citrus], seasons: [summer] }
fruit punch: { sour: 1, sweet: 3, texture: liquid, aromas: [tropical, berry] }
sports drink: { sour: 1, salty: 1, texture: liquid, aromas: [citrus] }
agua fresca: { texture: liquid, aromas: [melon], cuisines: [mexican], seasons: [summer] }
horchata: { rich: 1, texture: creamy, aromas: [warm spice, nutty, vanilla], cuisines: [mexican] }
switchel: { sour: 2, texture: liquid, aromas: [ginger, fermented], cuisines: [american] }
berry soda: { sweet: 3, aromas: [berry] }
cucumber soda: { sweet: 1, aromas: [green, melon], seasons: [summer] }
drink mix: { sour: 1, sweet: 3, intensity: 1, texture: powder, aromas: [berry, citrus] }
coffee: { bitter: 2, intensity: 2, texture: liquid, aromas: [coffee] }
espresso: { intensity: 3, cuisines: [italian] }
cold brew coffee: { bitter: 1, aromas: [coffee, chocolate] }
chicory coffee: { aromas: [coffee, earthy], cuisines: [southern, vietnamese] }
latte: { rich: 1, bitter: 1, texture: creamy, aromas: [coffee, dairy] }
coffee bean: { bitter: 2, intensity: 2, texture: crisp, aromas: [coffee] }
ground coffee: { bitter: 2, intensity: 3, texture: powder, aromas: [coffee] }
instant coffee: { bitter: 2, intensity: 3, texture: powder, aromas: [coffee] }
tea: { bitter: 1, intensity: 1, texture: liquid, aromas: [tea] }
black tea: { cuisines: [british] }
earl grey tea: { aromas: [tea, citrus, floral] }
lapsang souchong: { intensity: 3, aromas: [smoky, tea], cuisines: [chinese] }
chai: { intensity: 2, aromas: [warm spice, tea, ginger], cuisines: [indian], seasons: [autumn, winter] }
thai tea: { sweet: 2, intensity: 2, aromas: [tea, vanilla, warm spice], cuisines: [thai] }
iced tea: { cuisines: [american, southern], seasons: [summer] }
sweet tea: { sweet: 2, cuisines: [southern] }
green tea: { aromas: [tea, green], cuisines: [japanese, chinese] }
jasmine tea: { aromas: [floral, tea], cuisines: [chinese] }
matcha: { bitter: 2, intensity: 2, cuisines: [japanese] }
white tea: { bitter: 0, aromas: [tea, floral], cuisines: [chinese] }
oolong tea: { aromas: [tea, floral, toasty], cuisines: [chinese] }
herbal tea: { bitter: 0, aromas: [herbal, tea] }
chamomile tea: { aromas: [floral, honey] }
mint tea: { aromas: [mint, tea], cuisines: [north african] }
hibiscus tea: { sour: 2, aromas: [floral, berry], cuisines: [mexican, caribbean] }
rooibos tea: { aromas: [tea, vanilla, honey], cuisines: [african] }
ginger tea: { hot: 1, aromas: [ginger], seasons: [winter] }
butterfly pea tea: { intensity: 0, aromas: [earthy], cuisines: [thai] }
yerba mate: { bitter: 2, intensity: 2, aromas: [tea, green], cuisines: [south american] }
barley tea: { aromas: [toasty], cuisines: [korean, japanese] }
hot chocolate: { rich: 2, sweet: 2, intensity: 2, texture: creamy, aromas: [chocolate, dairy], seasons: [winter] }
hot chocolate mix: { rich: 1, sweet: 3, intensity: 2, texture: powder, aromas: [chocolate], seasons: [winter] }
