# What people say about a recipe, besides naming a food: for it, against it, or taking no side.
time:
  for: [quick, fast]
  against:
    [slow, too long, too slow, too much time, takes too long, takes too slow, takes too much time,
     took too long, took too slow, took too much time]
  neutral: [time, prep time, preparation time, cooking time]
ease:
  for: [easy, simple, easy preparation, simple preparation, easy to make, simple to make, few ingredients]
  against:
    [hard, difficult, complicated, fussy, too hard, too difficult, too complicated, too fussy, too many ingredients]
  neutral: [ease, effort, preparation]
health:
  for: [healthy, light]
  against: [unhealthy, not healthy, too rich, too heavy, too greasy, too fatty, too many calories]
  neutral: [health]
combination:
  for: [good combination, great combination]
  against: [bad combination, wrong combination, odd combination]
  neutral: [combination, the combination]
