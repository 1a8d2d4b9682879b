nut: { rich: 2, intensity: 1, texture: crisp, aromas: [nutty] }
walnut: { bitter: 1, seasons: [autumn] }
pecan: { cuisines: [southern], seasons: [autumn] }
pistachio: { cuisines: [middle eastern, italian] }
macadamia: { rich: 3, cuisines: [pacific] }
pine nut: { aromas: [nutty, piney], cuisines: [italian, middle eastern] }
chestnut: { rich: 0, sweet: 1, texture: soft, seasons: [autumn, winter] }
candlenut: { cuisines: [southeast asian] }
candied nut: { sweet: 2, aromas: [nutty, caramel] }
candied pecan: { cuisines: [southern], seasons: [autumn] }
seed: { rich: 1, intensity: 1, texture: crisp, aromas: [nutty] }
sesame seed: { aromas: [sesame, toasty] }
pumpkin seed: { cuisines: [mexican], seasons: [autumn] }
chia seed: { intensity: 0, aromas: [] }
lotus seed: { texture: soft, cuisines: [chinese] }
ginkgo nut: { texture: soft, cuisines: [chinese] }
basil seed: { intensity: 0, aromas: [] }
