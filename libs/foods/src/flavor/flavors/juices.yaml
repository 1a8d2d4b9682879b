juice: { sour: 1, sweet: 2, intensity: 1, texture: liquid }
citrus juice: { sour: 2, sweet: 1, intensity: 2, aromas: [citrus] }
lemon juice: { sour: 3, sweet: 0 }
meyer lemon juice: { sweet: 1, aromas: [citrus, floral] }
lime juice: { sour: 3, sweet: 0 }
key lime juice: { cuisines: [caribbean, southern] }
yuzu juice: { sour: 3, sweet: 0, aromas: [citrus, floral], cuisines: [japanese] }
calamansi juice: { sour: 3, sweet: 0, cuisines: [southeast asian] }
bergamot juice: { sour: 3, sweet: 0, bitter: 1, aromas: [citrus, floral], cuisines: [italian] }
sour orange juice: { sour: 3, sweet: 0, bitter: 1, cuisines: [caribbean, mexican] }
acid-adjusted juice: { sour: 3, sweet: 0 }
orange juice: { sour: 1, sweet: 2, intensity: 1 }
blood orange juice: { aromas: [citrus, berry], cuisines: [italian], seasons: [winter] }
tangerine juice: { sour: 1, sweet: 2, intensity: 1, seasons: [winter] }
grapefruit juice: { bitter: 1 }
apple juice: { aromas: [orchard fruit], seasons: [autumn] }
apple cider: { cuisines: [american] }
pear juice: { aromas: [orchard fruit], seasons: [autumn] }
pineapple juice: { intensity: 2, aromas: [tropical], cuisines: [caribbean, pacific], seasons: [summer] }
cranberry juice: { sour: 2, aromas: [berry], seasons: [autumn, winter] }
white cranberry juice: { sour: 1 }
unsweetened cranberry juice: { sour: 3, sweet: 0, bitter: 1, intensity: 2 }
pomegranate juice: { sour: 2, intensity: 2, aromas: [berry], cuisines: [middle eastern], seasons: [autumn, winter] }
grape juice: { aromas: [winey, berry] }
white grape juice: { aromas: [winey] }
verjus: { sour: 2, sweet: 1, aromas: [winey, green], cuisines: [french] }
cherry juice: { aromas: [stone fruit] }
blackcurrant juice: { sour: 2, intensity: 2, aromas: [berry] }
blueberry juice: { aromas: [berry], seasons: [summer] }
blackberry juice: { aromas: [berry], seasons: [summer] }
raspberry juice: { aromas: [berry], seasons: [summer] }
strawberry juice: { aromas: [berry], seasons: [summer] }
berry juice: { aromas: [berry], seasons: [summer] }
peach juice: { aromas: [stone fruit], seasons: [summer] }
apricot juice: { aromas: [stone fruit], seasons: [summer] }
plum juice: { aromas: [stone fruit] }
prune juice: { aromas: [dried fruit] }
mango juice: { aromas: [tropical], seasons: [summer] }
guava juice: { aromas: [tropical, floral], cuisines: [caribbean, pacific] }
papaya juice: { aromas: [tropical], seasons: [summer] }
passion fruit juice: { sour: 2, intensity: 2, aromas: [tropical], seasons: [summer] }
lychee juice: { sour: 0, aromas: [floral, tropical], cuisines: [chinese, southeast asian] }
banana juice: { sour: 0, aromas: [tropical] }
soursop juice: { aromas: [tropical], cuisines: [caribbean] }
tamarind juice: { sour: 2, intensity: 2, aromas: [dried fruit, tropical], cuisines: [mexican, southeast asian] }
watermelon juice: { sour: 0, aromas: [melon], seasons: [summer] }
melon juice: { sour: 0, aromas: [melon], seasons: [summer] }
kiwi juice: { sour: 2, aromas: [tropical, green] }
prickly pear juice: { aromas: [melon, berry], cuisines: [mexican] }
passion fruit puree: { sour: 3, sweet: 1, intensity: 2, aromas: [tropical], seasons: [summer] }
peach puree: { aromas: [stone fruit], seasons: [summer] }
mango puree: { aromas: [tropical], seasons: [summer] }
strawberry puree: { aromas: [berry], seasons: [summer] }
raspberry puree: { aromas: [berry], seasons: [summer] }
blackberry puree: { aromas: [berry], seasons: [summer] }
blueberry puree: { aromas: [berry], seasons: [summer] }
cherry puree: { aromas: [stone fruit], seasons: [summer] }
apricot puree: { aromas: [stone fruit], seasons: [summer] }
pear puree: { aromas: [orchard fruit], seasons: [autumn] }
banana puree: { sour: 0, aromas: [tropical] }
guava puree: { aromas: [tropical, floral], cuisines: [caribbean, pacific] }
lychee puree: { sour: 0, aromas: [floral, tropical], cuisines: [chinese, southeast asian] }
pineapple puree: { intensity: 2, aromas: [tropical], cuisines: [caribbean, pacific], seasons: [summer] }
kiwi puree: { sour: 2, aromas: [tropical, green] }
melon puree: { sour: 0, aromas: [melon], seasons: [summer] }
papaya puree: { aromas: [tropical], seasons: [summer] }
prickly pear puree: { aromas: [melon, berry], cuisines: [mexican] }
juice concentrate: { sweet: 3, intensity: 2 }
orange juice concentrate: { aromas: [citrus] }
apple juice concentrate: { aromas: [orchard fruit], seasons: [autumn] }
pineapple juice concentrate: { aromas: [tropical], cuisines: [caribbean, pacific], seasons: [summer] }
grape juice concentrate: { aromas: [winey, berry] }
cranberry juice concentrate: { sour: 2, aromas: [berry], seasons: [autumn, winter] }
lemonade concentrate: { sour: 2, aromas: [citrus], seasons: [summer] }
limeade concentrate: { sour: 2, aromas: [citrus], seasons: [summer] }
cherry juice concentrate: { aromas: [stone fruit] }
pomegranate juice concentrate: { sour: 2, aromas: [berry], cuisines: [middle eastern], seasons: [autumn, winter] }
vegetable juice: { sour: 0, sweet: 0, aromas: [vegetal] }
tomato juice: { sour: 1, salty: 1, savory: 2, intensity: 2, aromas: [tomato] }
tomato-vegetable juice: { aromas: [tomato, vegetal] }
tomato water: { sour: 1, savory: 1, aromas: [tomato], seasons: [summer] }
carrot juice: { sweet: 1, aromas: [vegetal, earthy] }
cucumber juice: { aromas: [green, melon], seasons: [summer] }
celery juice: { aromas: [vegetal, green] }
beet juice: { sweet: 1, intensity: 2, aromas: [earthy], seasons: [autumn] }
bell pepper juice: { sweet: 1, aromas: [vegetal, green] }
rhubarb juice: { sour: 3, aromas: [berry, vegetal], seasons: [spring] }
ginger juice: { hot: 2, intensity: 3, aromas: [ginger] }
onion juice: { intensity: 3, aromas: [onion] }
wheatgrass juice: { bitter: 1, intensity: 2, aromas: [green] }
sugarcane juice: { sour: 0, sweet: 3, aromas: [green], cuisines: [caribbean, south american] }
aloe juice: { sour: 0, sweet: 1, aromas: [green] }
coconut water: { sweet: 1, intensity: 1, texture: liquid, aromas: [coconut, tropical], cuisines: [caribbean], seasons: [summer] }
cocktail mix: { sour: 2, sweet: 2, intensity: 2, texture: liquid, aromas: [citrus] }
margarita mix: { cuisines: [mexican] }
pina colada mix: { rich: 2, sour: 1, sweet: 3, texture: creamy, aromas: [coconut, tropical], cuisines: [caribbean], seasons: [summer] }
bloody mary mix: { sour: 1, salty: 2, sweet: 0, savory: 2, hot: 1, aromas: [tomato, peppery, pungent] }
clam-tomato juice: { sour: 1, salty: 2, sweet: 0, savory: 2, aromas: [tomato, sea] }
sangrita: { sweet: 1, hot: 2, aromas: [citrus, chile, tomato], cuisines: [mexican] }
