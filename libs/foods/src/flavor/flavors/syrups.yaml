syrup: { sweet: 3, intensity: 1, texture: liquid }
simple syrup: { intensity: 0 }
cane syrup: { intensity: 1, aromas: [caramel, green], cuisines: [caribbean] }
demerara syrup: { intensity: 1, aromas: [caramel] }
brown sugar syrup: { intensity: 1, aromas: [caramel] }
palm sugar syrup: { aromas: [caramel, coconut], cuisines: [southeast asian, thai] }
honey syrup: { aromas: [honey, floral] }
honey-ginger syrup: { hot: 1, intensity: 2, aromas: [honey, ginger] }
maple syrup: { intensity: 2, aromas: [caramel, oak], cuisines: [american], seasons: [autumn] }
pancake syrup: { aromas: [caramel], cuisines: [american] }
agave syrup: { aromas: [honey, vegetal], cuisines: [mexican] }
corn syrup: { intensity: 0 }
dark corn syrup: { intensity: 1, aromas: [caramel] }
golden syrup: { aromas: [caramel], cuisines: [british] }
sorghum syrup: { intensity: 2, aromas: [caramel, earthy], cuisines: [southern] }
rice syrup: { aromas: [toasty, caramel] }
malt syrup: { aromas: [toasty, caramel] }
date syrup: { intensity: 2, aromas: [dried fruit, caramel], cuisines: [middle eastern] }
birch syrup: { intensity: 2, aromas: [caramel], cuisines: [nordic] }
sugar-free syrup: { intensity: 0 }
chocolate syrup: { intensity: 2, aromas: [chocolate] }
caramel syrup: { aromas: [caramel] }
coffee syrup: { bitter: 1, intensity: 2, aromas: [coffee] }
cola syrup: { intensity: 2, aromas: [caramel, warm spice, citrus] }
root beer syrup: { intensity: 2, aromas: [vanilla, anise, mint], cuisines: [american] }
tonic syrup: { bitter: 2, intensity: 2, aromas: [citrus, earthy] }
wine syrup: { aromas: [winey] }
beer syrup: { bitter: 1, aromas: [toasty] }
nut syrup: { aromas: [nutty] }
orgeat: { rich: 1, intensity: 2, aromas: [nutty, floral], cuisines: [pacific] }
pistachio syrup: { cuisines: [middle eastern] }
walnut syrup: { seasons: [autumn] }
pecan syrup: { aromas: [nutty, caramel], cuisines: [southern], seasons: [autumn] }
macadamia syrup: { cuisines: [pacific] }
falernum syrup: { intensity: 2, aromas: [warm spice, citrus, ginger, nutty], cuisines: [caribbean] }
peanut syrup: { aromas: [nutty] }
sesame syrup: { aromas: [sesame, toasty], cuisines: [japanese] }
coconut syrup: { aromas: [coconut, tropical] }
spiced syrup: { intensity: 2, aromas: [warm spice] }
cinnamon syrup: { seasons: [autumn, winter] }
ginger syrup: { hot: 1, aromas: [ginger] }
vanilla syrup: { intensity: 1, aromas: [vanilla] }
cardamom syrup: { aromas: [warm spice, floral], cuisines: [indian, middle eastern] }
clove syrup: { seasons: [autumn, winter] }
allspice syrup: { cuisines: [caribbean], seasons: [autumn, winter] }
nutmeg syrup: { seasons: [autumn, winter] }
star anise syrup: { aromas: [anise, warm spice], cuisines: [chinese, vietnamese], seasons: [winter] }
fennel syrup: { aromas: [anise] }
saffron syrup: { aromas: [floral, honey], cuisines: [middle eastern, indian] }
turmeric syrup: { aromas: [earthy, curry spice], cuisines: [indian] }
peppercorn syrup: { aromas: [peppery] }
chile syrup: { hot: 2, aromas: [chile], cuisines: [mexican] }
gingerbread syrup: { aromas: [ginger, warm spice, caramel], seasons: [winter] }
pumpkin syrup: { aromas: [warm spice, earthy], cuisines: [american], seasons: [autumn] }
don's spices: { aromas: [warm spice, vanilla], cuisines: [pacific] }
don's mix: { sour: 1, sweet: 2, aromas: [citrus, warm spice], cuisines: [pacific] }
cumin syrup: { aromas: [curry spice, earthy], cuisines: [indian] }
coriander syrup: { aromas: [citrus, curry spice] }
juniper syrup: { aromas: [piney], seasons: [winter] }
tonka bean syrup: { aromas: [vanilla, nutty] }
herb syrup: { aromas: [herbal] }
mint syrup: { intensity: 2, aromas: [mint], seasons: [summer] }
basil syrup: { aromas: [herbal, anise], seasons: [summer] }
rosemary syrup: { intensity: 2, aromas: [piney, herbal], seasons: [autumn, winter] }
sage syrup: { aromas: [herbal, earthy], seasons: [autumn] }
tarragon syrup: { aromas: [anise, herbal], cuisines: [french], seasons: [spring] }
lemongrass syrup: { aromas: [citrus, herbal], cuisines: [thai, vietnamese] }
pandan syrup: { aromas: [green, vanilla, nutty], cuisines: [southeast asian] }
pine syrup: { intensity: 2, aromas: [piney], seasons: [winter] }
celery syrup: { aromas: [vegetal] }
cucumber syrup: { aromas: [green, melon], seasons: [summer] }
dill syrup: { aromas: [herbal, green], cuisines: [nordic] }
hop syrup: { bitter: 1, aromas: [piney, citrus] }
cilantro syrup: { aromas: [herbal, green], cuisines: [mexican] }
shiso syrup: { aromas: [herbal, mint], cuisines: [japanese] }
floral syrup: { aromas: [floral], seasons: [spring] }
lavender syrup: { intensity: 2, aromas: [floral, herbal], cuisines: [french], seasons: [spring, summer] }
rose syrup: { intensity: 2, cuisines: [middle eastern, indian] }
hibiscus syrup: { sour: 1, aromas: [floral, berry], cuisines: [mexican, caribbean], seasons: [summer] }
chamomile syrup: { aromas: [floral, honey] }
capillaire: { aromas: [floral, citrus], seasons: [] }
tea syrup: { aromas: [tea] }
green tea syrup: { aromas: [tea, green], cuisines: [japanese] }
chai syrup: { intensity: 2, aromas: [warm spice, tea, ginger], cuisines: [indian], seasons: [autumn, winter] }
fruit syrup: { sour: 1, aromas: [berry] }
raspberry syrup: { seasons: [summer] }
strawberry syrup: { seasons: [summer] }
blackberry syrup: { seasons: [summer] }
blueberry syrup: { seasons: [summer] }
redcurrant syrup: { seasons: [summer] }
cranberry syrup: { seasons: [autumn, winter] }
berry syrup: { seasons: [summer] }
elderberry syrup: { seasons: [autumn] }
cherry syrup: { aromas: [stone fruit] }
pineapple syrup: { aromas: [tropical] }
passion fruit syrup: { intensity: 2, aromas: [tropical], cuisines: [pacific] }
fassionola: { intensity: 2, aromas: [tropical, berry], cuisines: [pacific] }
mango syrup: { aromas: [tropical] }
guava syrup: { aromas: [tropical] }
banana syrup: { sour: 0, aromas: [tropical] }
lychee syrup: { sour: 0, aromas: [floral, tropical], cuisines: [chinese, southeast asian] }
peach syrup: { aromas: [stone fruit], seasons: [summer] }
apricot syrup: { aromas: [stone fruit], seasons: [summer] }
plum syrup: { aromas: [stone fruit] }
apple syrup: { aromas: [orchard fruit], seasons: [autumn] }
pear syrup: { aromas: [orchard fruit], seasons: [autumn] }
fig syrup: { sour: 0, aromas: [dried fruit], seasons: [autumn] }
rhubarb syrup: { aromas: [berry, vegetal], seasons: [spring] }
watermelon syrup: { sour: 0, aromas: [melon], seasons: [summer] }
kiwi syrup: { aromas: [tropical, green] }
prickly pear syrup: { aromas: [melon, berry], cuisines: [mexican] }
tamarind syrup: { sour: 2, intensity: 2, aromas: [dried fruit, tropical], cuisines: [mexican, thai] }
lemon syrup: { aromas: [citrus] }
lime syrup: { aromas: [citrus] }
orange syrup: { aromas: [citrus] }
grapefruit syrup: { bitter: 1, aromas: [citrus] }
oleo saccharum: { sour: 0, intensity: 2, aromas: [citrus] }
yuzu syrup: { aromas: [citrus, floral], cuisines: [japanese] }
bergamot syrup: { aromas: [citrus, floral] }
prune syrup: { sour: 0, aromas: [dried fruit], seasons: [autumn] }
quince syrup: { aromas: [orchard fruit], seasons: [autumn] }
cordial: { sour: 1, intensity: 2, aromas: [citrus] }
lime cordial: { sour: 2 }
lemon cordial: { sour: 2 }
grapefruit cordial: { bitter: 1 }
elderflower cordial: { aromas: [floral], cuisines: [british], seasons: [spring, summer] }
blackcurrant cordial: { aromas: [berry], cuisines: [british] }
raspberry cordial: { aromas: [berry], seasons: [summer] }
ginger cordial: { hot: 1, aromas: [ginger] }
pineapple cordial: { aromas: [tropical] }
rhubarb cordial: { aromas: [berry, vegetal], seasons: [spring] }
hibiscus cordial: { aromas: [floral, berry], cuisines: [mexican, caribbean], seasons: [summer] }
strawberry cordial: { aromas: [berry], seasons: [summer] }
passion fruit cordial: { aromas: [tropical] }
shrub: { sour: 2, sweet: 2, intensity: 2, aromas: [berry, fermented] }
raspberry shrub: { seasons: [summer] }
strawberry shrub: { seasons: [summer] }
blackberry shrub: { seasons: [summer] }
blueberry shrub: { seasons: [summer] }
cranberry shrub: { seasons: [autumn, winter] }
cherry shrub: { aromas: [stone fruit, fermented], seasons: [summer] }
apple shrub: { aromas: [orchard fruit, fermented], seasons: [autumn] }
peach shrub: { aromas: [stone fruit, fermented], seasons: [summer] }
pineapple shrub: { aromas: [tropical, fermented] }
ginger shrub: { hot: 1, aromas: [ginger, fermented] }
carob syrup: { aromas: [chocolate, caramel], cuisines: [middle eastern] }
beet syrup: { aromas: [earthy] }
marshmallow syrup: { aromas: [vanilla] }
cream of coconut: { rich: 3, sweet: 3, intensity: 2, texture: creamy, aromas: [coconut, tropical], cuisines: [caribbean], seasons: [summer] }
hot buttered rum batter: { rich: 3, sweet: 3, intensity: 2, texture: creamy, aromas: [caramel, warm spice, dairy], seasons: [winter] }
tom and jerry batter: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [warm spice, vanilla], cuisines: [american], seasons: [winter] }
gardenia mix: { rich: 2, sweet: 3, intensity: 2, texture: creamy, aromas: [honey, warm spice, dairy], cuisines: [pacific] }
sweet corn syrup: { aromas: [toasty, vegetal], cuisines: [mexican, southern], seasons: [summer] }
bell pepper syrup: { aromas: [vegetal], cuisines: [spanish], seasons: [summer] }
toasted rice syrup: { aromas: [toasty], cuisines: [japanese, thai] }
toasted grain syrup: { aromas: [toasty, nutty] }
apple cordial: { aromas: [orchard fruit], seasons: [autumn] }
pear cordial: { aromas: [orchard fruit], seasons: [autumn] }
quince cordial: { aromas: [orchard fruit, floral], seasons: [autumn] }
peach cordial: { aromas: [stone fruit], seasons: [summer] }
grape cordial: { aromas: [winey] }
melon cordial: { aromas: [melon], seasons: [summer] }
grape syrup: { aromas: [winey, berry], seasons: [autumn] }
kumquat syrup: { aromas: [citrus], seasons: [winter] }
yuzu cordial: { sour: 2, aromas: [citrus, floral], cuisines: [japanese] }
lingonberry cordial: { aromas: [berry], cuisines: [nordic] }
lemon verbena syrup: { aromas: [citrus, herbal] }
curry leaf syrup: { aromas: [curry spice, herbal], cuisines: [indian] }
caraway syrup: { aromas: [anise, earthy], cuisines: [nordic] }
cacao nib syrup: { aromas: [chocolate, toasty] }
