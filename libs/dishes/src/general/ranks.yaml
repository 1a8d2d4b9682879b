# They flavor a dish, but it isn't about them.
accents: [seed, nut, juice, citrus, citrus peel, dried fruit, tahini]
# In so many dishes that they say nothing of one.
background: [egg, flour, starch, sugar, milk, butter, margarine, onion, garlic, broth, leavener, celery]
