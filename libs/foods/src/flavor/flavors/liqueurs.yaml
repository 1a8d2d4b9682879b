liqueur: { sweet: 3, intensity: 2, texture: liquid }
orange liqueur: { aromas: [citrus] }
triple sec: { sweet: 2 }
curacao: { sweet: 2, aromas: [citrus, warm spice] }
blue curacao: { cuisines: [caribbean], seasons: [summer] }
grand marnier: { sweet: 2, aromas: [citrus, oak, vanilla], cuisines: [french] }
blood orange liqueur: { aromas: [citrus, berry], cuisines: [italian] }
fruit liqueur: { aromas: [berry] }
limoncello: { aromas: [citrus], cuisines: [italian], seasons: [summer] }
lime liqueur: { aromas: [citrus] }
grapefruit liqueur: { sweet: 2, bitter: 1, aromas: [citrus] }
bergamot liqueur: { sweet: 2, bitter: 1, aromas: [citrus, floral], cuisines: [italian] }
yuzu liqueur: { sour: 1, sweet: 2, aromas: [citrus, floral], cuisines: [japanese] }
kumquat liqueur: { aromas: [citrus] }
maraschino liqueur: { aromas: [stone fruit, nutty, floral], cuisines: [italian] }
cherry liqueur: { aromas: [stone fruit] }
apricot liqueur: { aromas: [stone fruit, nutty] }
peach liqueur: { aromas: [stone fruit], seasons: [summer] }
plum liqueur: { aromas: [stone fruit] }
sloe gin: { sour: 1, sweet: 2, aromas: [stone fruit, berry], cuisines: [british], seasons: [autumn, winter] }
damson gin: { sour: 1, sweet: 2, aromas: [stone fruit, berry], cuisines: [british], seasons: [autumn, winter] }
pacharan: { aromas: [stone fruit, anise], cuisines: [spanish] }
creme de cassis: { cuisines: [french] }
blackberry liqueur: { seasons: [summer, autumn] }
raspberry liqueur: { seasons: [summer] }
black raspberry liqueur: { cuisines: [french] }
strawberry liqueur: { seasons: [summer] }
blueberry liqueur: { seasons: [summer] }
cranberry liqueur: { sour: 1, seasons: [autumn, winter] }
cloudberry liqueur: { aromas: [berry, honey], cuisines: [nordic] }
elderberry liqueur: { seasons: [autumn] }
myrtle liqueur: { bitter: 1, aromas: [berry, herbal, piney], cuisines: [italian] }
apple liqueur: { aromas: [orchard fruit], seasons: [autumn] }
sour apple liqueur: { sour: 1, seasons: [] }
pear liqueur: { aromas: [orchard fruit], seasons: [autumn] }
quince liqueur: { aromas: [orchard fruit], seasons: [autumn] }
melon liqueur: { aromas: [melon], cuisines: [japanese], seasons: [summer] }
watermelon liqueur: { aromas: [melon], seasons: [summer] }
banana liqueur: { aromas: [tropical] }
pineapple liqueur: { aromas: [tropical] }
passion fruit liqueur: { sour: 1, aromas: [tropical] }
mango liqueur: { aromas: [tropical] }
lychee liqueur: { aromas: [floral, tropical], cuisines: [chinese, japanese] }
pomegranate liqueur: { sour: 1, seasons: [autumn, winter] }
fig liqueur: { aromas: [dried fruit, honey], seasons: [autumn] }
kiwi liqueur: { aromas: [tropical, green] }
guava liqueur: { aromas: [tropical] }
prickly pear liqueur: { aromas: [melon, berry], cuisines: [mexican] }
rhubarb liqueur: { sour: 1, aromas: [berry, vegetal], seasons: [spring] }
grape liqueur: { aromas: [winey] }
tropical fruit liqueur: { aromas: [tropical] }
southern comfort: { sweet: 2, aromas: [stone fruit, warm spice], cuisines: [southern] }
coconut liqueur: { aromas: [coconut, tropical], cuisines: [caribbean], seasons: [summer] }
floral liqueur: { aromas: [floral], seasons: [spring] }
elderflower liqueur: { aromas: [floral, orchard fruit], seasons: [spring, summer] }
creme de violette: { intensity: 3, cuisines: [french] }
parfait amour: { aromas: [floral, citrus, vanilla], cuisines: [french] }
rose liqueur: { cuisines: [middle eastern] }
hibiscus liqueur: { sour: 1, aromas: [floral, berry], cuisines: [caribbean, mexican], seasons: [summer] }
lavender liqueur: { aromas: [floral, herbal], cuisines: [french] }
chamomile liqueur: { aromas: [floral, honey] }
jasmine liqueur: { aromas: [floral, tea] }
poppy liqueur: { sweet: 2, bitter: 1, aromas: [floral, herbal] }
herbal liqueur: { sweet: 2, aromas: [herbal] }
chartreuse: { intensity: 3, aromas: [herbal, anise], cuisines: [french] }
green chartreuse: { bitter: 1, aromas: [herbal, piney, anise] }
yellow chartreuse: { sweet: 3, intensity: 2, aromas: [herbal, honey, anise] }
elixir vegetal: { sweet: 1, bitter: 2, intensity: 3, cuisines: [french] }
benedictine: { sweet: 3, aromas: [herbal, honey, warm spice], cuisines: [french] }
genepy: { aromas: [herbal, floral, piney], cuisines: [french], seasons: [winter] }
strega: { aromas: [herbal, mint, anise], cuisines: [italian] }
galliano: { sweet: 3, aromas: [vanilla, anise, herbal], cuisines: [italian] }
izarra: { aromas: [herbal, honey], cuisines: [french] }
verbena liqueur: { aromas: [herbal, citrus], cuisines: [french] }
becherovka: { bitter: 1, aromas: [warm spice, herbal, ginger], cuisines: [eastern european], seasons: [winter] }
jagermeister: { bitter: 1, intensity: 3, aromas: [herbal, anise, warm spice], cuisines: [german] }
kummel: { aromas: [anise, curry spice], cuisines: [german, eastern european] }
mastiha: { aromas: [piney, herbal], cuisines: [greek] }
pine liqueur: { aromas: [piney], seasons: [winter] }
basil liqueur: { aromas: [herbal, anise], seasons: [summer] }
damiana liqueur: { aromas: [herbal, floral, honey], cuisines: [mexican] }
aloe liqueur: { aromas: [green, melon], seasons: [summer] }
cucumber liqueur: { aromas: [green, melon], seasons: [summer] }
celery liqueur: { aromas: [vegetal, herbal] }
coca leaf liqueur: { aromas: [herbal, green], cuisines: [south american] }
dimmi: { aromas: [floral, stone fruit, herbal], cuisines: [italian] }
goldwasser: { aromas: [warm spice, citrus, herbal], cuisines: [eastern european, german] }
creme de menthe: { sweet: 3, intensity: 3, aromas: [mint] }
peppermint schnapps: { seasons: [winter] }
anise liqueur: { intensity: 3, aromas: [anise] }
sambuca: { cuisines: [italian] }
licorice liqueur: { intensity: 3, aromas: [anise], cuisines: [nordic] }
spice liqueur: { aromas: [warm spice] }
ginger liqueur: { hot: 1, aromas: [ginger] }
allspice dram: { sweet: 2, intensity: 3, cuisines: [caribbean], seasons: [autumn, winter] }
falernum: { aromas: [warm spice, citrus, ginger, nutty], cuisines: [caribbean] }
cinnamon liqueur: { seasons: [autumn, winter] }
vanilla liqueur: { aromas: [vanilla] }
licor 43: { aromas: [vanilla, citrus], cuisines: [spanish] }
tuaca: { aromas: [vanilla, citrus, caramel], cuisines: [italian] }
chile liqueur: { sweet: 2, hot: 2, aromas: [chile, dried fruit], cuisines: [mexican] }
cardamom liqueur: { aromas: [warm spice, floral], cuisines: [indian] }
saffron liqueur: { aromas: [floral, honey] }
root liqueur: { aromas: [anise, vanilla, earthy], cuisines: [american] }
gingerbread liqueur: { aromas: [ginger, warm spice, caramel], seasons: [winter] }
pumpkin liqueur: { aromas: [warm spice, earthy], cuisines: [american], seasons: [autumn] }
swedish punsch: { aromas: [caramel, tea, citrus], cuisines: [nordic] }
whiskey liqueur: { sweet: 2, aromas: [oak, honey] }
drambuie: { sweet: 3, aromas: [honey, herbal, oak], cuisines: [british] }
rock and rye: { aromas: [oak, citrus], cuisines: [american] }
cinnamon whiskey: { hot: 1, intensity: 3, aromas: [warm spice], seasons: [autumn, winter] }
honey whiskey: { aromas: [honey, oak] }
peanut butter whiskey: { sweet: 3, aromas: [nutty, caramel], cuisines: [american] }
honey liqueur: { aromas: [honey] }
maple liqueur: { aromas: [caramel], seasons: [autumn] }
agave liqueur: { aromas: [honey, vegetal], cuisines: [mexican] }
corn liqueur: { aromas: [toasty, caramel], cuisines: [mexican] }
butterscotch liqueur: { aromas: [caramel, vanilla] }
caramel liqueur: { aromas: [caramel, vanilla] }
coffee liqueur: { bitter: 1, aromas: [coffee] }
tea liqueur: { sweet: 2, aromas: [tea] }
chocolate liqueur: { aromas: [chocolate] }
creme de cacao: { aromas: [chocolate, vanilla] }
dark creme de cacao: { aromas: [chocolate] }
nut liqueur: { aromas: [nutty] }
amaretto: { aromas: [nutty, stone fruit], cuisines: [italian] }
creme de noyaux: { aromas: [nutty, stone fruit], cuisines: [french] }
hazelnut liqueur: { aromas: [nutty, vanilla, chocolate], cuisines: [italian] }
walnut liqueur: { sweet: 2, bitter: 1, aromas: [nutty, warm spice], cuisines: [italian], seasons: [autumn, winter] }
chestnut liqueur: { seasons: [autumn, winter] }
pecan liqueur: { aromas: [nutty, caramel], cuisines: [southern], seasons: [autumn] }
macadamia liqueur: { cuisines: [pacific] }
cream liqueur: { rich: 3, texture: creamy, aromas: [dairy, vanilla] }
irish cream: { aromas: [dairy, chocolate, vanilla], cuisines: [british], seasons: [winter] }
almond cream liqueur: { rich: 2, aromas: [nutty, vanilla] }
rum cream: { aromas: [dairy, warm spice, vanilla], cuisines: [caribbean] }
chocolate cream liqueur: { aromas: [chocolate, dairy] }
yogurt liqueur: { rich: 1, sour: 1, aromas: [dairy] }
advocaat: { rich: 3, texture: creamy, aromas: [vanilla], seasons: [winter] }
summer cup: { sweet: 2, bitter: 1, aromas: [citrus, herbal, warm spice], cuisines: [british], seasons: [summer] }
bitter aperitif: { sweet: 2, bitter: 2, aromas: [citrus, herbal], cuisines: [italian] }
campari: { bitter: 3, intensity: 3 }
aperol: { aromas: [citrus], seasons: [summer] }
gran classico: { bitter: 3, intensity: 3, aromas: [herbal, citrus, caramel] }
cappelletti: { aromas: [citrus, winey, herbal] }
bitter bianco: { aromas: [citrus, floral, herbal] }
gentian liqueur: { sweet: 2, bitter: 3, intensity: 3, aromas: [earthy, herbal, citrus], cuisines: [french] }
amaro: { sweet: 2, bitter: 2, aromas: [herbal, caramel, citrus], cuisines: [italian] }
averna: { aromas: [caramel, citrus, herbal] }
cynar: { bitter: 3, aromas: [vegetal, herbal, caramel] }
amaro montenegro: { bitter: 1, aromas: [floral, citrus, vanilla] }
amaro nonino: { bitter: 1, aromas: [citrus, caramel, herbal] }
ramazzotti: { aromas: [citrus, warm spice, anise] }
amaro meletti: { aromas: [caramel, floral, anise] }
amaro ciociaro: { aromas: [citrus, caramel] }
amaro nardini: { aromas: [chocolate, mint, anise] }
alpine amaro: { aromas: [piney, herbal, mint], seasons: [winter] }
rabarbaro: { intensity: 3, aromas: [smoky, earthy, herbal] }
amer picon: { aromas: [citrus, caramel], cuisines: [french] }
china-china: { aromas: [citrus, warm spice, caramel], cuisines: [french] }
china liqueur: { aromas: [earthy, citrus, warm spice] }
fernet: { sweet: 0, bitter: 3, intensity: 3, aromas: [mint, herbal, anise], cuisines: [italian, south american] }
branca menta: { sweet: 2, bitter: 2, aromas: [mint, herbal], cuisines: [italian] }
unicum: { sweet: 1, bitter: 3, intensity: 3, aromas: [herbal, earthy, warm spice], cuisines: [eastern european] }
black balsam: { sweet: 1, bitter: 3, intensity: 3, aromas: [herbal, earthy, warm spice], cuisines: [eastern european] }
wormwood liqueur: { sweet: 1, bitter: 3, intensity: 3, aromas: [herbal, citrus] }
