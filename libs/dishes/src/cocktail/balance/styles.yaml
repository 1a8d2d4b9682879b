# Where each style is at its best, as served: what created drinks and fixes aim for. A verdict goes by the wider ranges
# of families.yaml. `ratio` is sugar over acid, and `volumeMl` is one serving.
# The published rows are from Dave Arnold's Liquid Intelligence. The others are model-written.
sour:
  method: shaken
  published: true
  ranges: { abv: [15, 20], sugar: [5, 8.9], acid: [0.76, 0.94], ratio: [5.2, 14.5], volumeMl: [120, 200] }
egg white sour:
  method: shaken
  published: true
  ranges: { abv: [12, 15], sugar: [6.7, 9], acid: [0.49, 0.68], ratio: [5.2, 14.5], volumeMl: [150, 240] }
stirred:
  method: stirred
  published: true
  ranges: { abv: [21, 29], sugar: [3.7, 5.6], acid: [0, 0.2], ratio: [5.2, 14.5], volumeMl: [85, 160] }
carbonated:
  method: none
  published: true
  ranges: { abv: [14, 16], sugar: [5, 7.5], acid: [0.38, 0.51], ratio: [5.2, 14.5], volumeMl: [120, 200] }
dry:
  method: stirred
  ranges: { abv: [22, 34], sugar: [0, 2.5], acid: [0, 0.25], volumeMl: [85, 160] }
bittersweet:
  method: stirred
  ranges: { abv: [16, 29], sugar: [4, 11], acid: [0, 0.25], ratio: [5.2, 14.5], volumeMl: [85, 170] }
after-dinner:
  method: stirred
  ranges: { abv: [14, 30], sugar: [5.5, 11.8], acid: [0, 0.3], ratio: [5.2, 14.5], volumeMl: [80, 190] }
aperitif:
  method: stirred
  ranges: { abv: [9, 20], sugar: [2.2, 10], acid: [0, 0.5], ratio: [5.2, 14.5], volumeMl: [90, 170] }
highball:
  method: built
  ranges: { abv: [6, 14], sugar: [2.2, 9], acid: [0, 0.45], ratio: [5.2, 14.5], volumeMl: [170, 300] }
dry highball:
  method: built
  ranges: { abv: [6, 16], sugar: [0, 2.5], acid: [0, 0.8], volumeMl: [150, 300] }
tall sour:
  method: shaken
  ranges: { abv: [6, 13], sugar: [4, 8.5], acid: [0.4, 0.8], ratio: [5.2, 14.5], volumeMl: [190, 320] }
spritz:
  method: built
  ranges: { abv: [5, 13], sugar: [3, 10], acid: [0.1, 0.6], ratio: [5.2, 14.5], volumeMl: [140, 280] }
sparkling:
  method: built
  ranges: { abv: [7, 17], sugar: [3, 8.5], acid: [0.35, 0.95], ratio: [5.2, 14.5], volumeMl: [120, 260] }
tropical:
  method: shaken
  ranges: { abv: [8, 18], sugar: [5, 11], acid: [0.25, 0.9], ratio: [5.2, 14.5], volumeMl: [140, 310] }
cream:
  method: shaken
  ranges: { abv: [7, 19], sugar: [4.5, 11.8], acid: [0, 0.3], ratio: [5.2, 14.5], volumeMl: [110, 260] }
frozen:
  method: blended
  ranges: { abv: [6, 15], sugar: [6, 11.5], acid: [0.1, 0.8], ratio: [5.2, 14.5], volumeMl: [200, 325] }
savory:
  method: built
  ranges: { abv: [6, 15], sugar: [1, 5], acid: [0.3, 0.9], volumeMl: [170, 300] }
hot:
  method: none
  ranges: { abv: [6, 14], sugar: [3.5, 10], acid: [0, 0.6], ratio: [5.2, 14.5], volumeMl: [150, 280] }
low-alcohol:
  method: built
  ranges: { abv: [0, 5], sugar: [0, 11], acid: [0, 0.95], volumeMl: [150, 320] }
alcohol-free:
  method: built
  ranges: { abv: [0, 0.5], sugar: [4, 11.8], acid: [0, 1.05], ratio: [5.2, 14.5], volumeMl: [150, 320] }
