'lemon-herb {}':
  of:
    - 3/4 cup canned butter beans as butter beans
    - 4 oz canned tuna as tuna
    - 3/4 cup canned chickpeas as chickpeas
    - 4 oz crab as crab
    - 4 oz hearts of palm as hearts of palm
    - 4 oz cooked shrimp as poached shrimp
    - canned salmon
    - 3/4 cup cooked lentils as lentils
    - 3 oz canned sardines as canned sardines
    - 3/4 cup canned white beans as white beans
  minutes: 10
  lines: [2 tsp lemon juice, 1/2 tsp lemon zest, '1 tbsp parsley, chopped', 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'tarragon {}':
  of:
    - 4 oz rotisserie chicken as pulled chicken
    - 4 oz cooked shrimp as poached shrimp
    - 4 oz cooked lobster as lobster
    - 4 oz rotisserie chicken as roast chicken
    - 4 oz cooked turkey breast as turkey breast
  minutes: 10
  lines: ['2 tsp tarragon, chopped', 2 tsp lemon juice, 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'chile-marinated {}':
  of:
    - 4 oz canned tuna as tuna
    - 4 oz artichoke hearts as artichokes
    - 3 oz canned sardines as sardines
    - 3/4 cup canned butter beans as butter beans
  minutes: 10
  lines: [1 tsp chopped calabrian chile, 1 tsp red wine vinegar, 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'sesame-ginger {}':
  of:
    - 4 oz canned tuna as tuna
    - 4 oz rotisserie chicken as pulled chicken
    - 4 oz cooked shrimp as poached shrimp
    - 3/4 cup cooked edamame as edamame
    - 5 oz smoked tofu as tofu
    - 4 oz crab as crab
  minutes: 10
  lines: [1 tsp sesame oil, 1 tsp grated ginger, 2 tsp soy sauce, 1 tsp rice vinegar]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'sherry-marinated {}':
  of: [3/4 cup canned butter beans as butter beans]
  minutes: 10
  lines: [2 tsp sherry vinegar, '1/2 shallot, minced', 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'curry-spiced {}':
  of:
    - 4 oz rotisserie chicken as pulled chicken
    - 4 oz canned tuna as tuna
    - 4 oz rotisserie chicken as roast chicken
    - 3/4 cup canned chickpeas as chickpeas
    - 4 oz cooked shrimp as poached shrimp
    - 4 oz crab as crab
  minutes: 10
  lines: [1 tsp curry powder, 2 tsp lime juice, 2 tsp vegetable oil, 1 pinch salt]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'lime-dressed {}':
  of:
    - 4 oz cooked shrimp as poached shrimp
    - roast beef
    - 4 oz cooked lobster as lobster
    - 4 oz crab as crab
    - 4 oz hearts of palm as hearts of palm
  minutes: 10
  lines: [1 tbsp lime juice, 1 tsp soy sauce, 1 tsp sugar, '1/2 thai chile, minced']
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']

'lemony smashed {}':
  of:
    - 3/4 cup canned kidney beans as kidney beans
    - 3/4 cup cooked edamame as edamame
    - 3/4 cup canned white beans as white beans
    - 3/4 cup canned chickpeas as chickpeas
  minutes: 6
  lines: [1 tbsp lemon juice, 1/2 tsp lemon zest, 1 tbsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Fold in {lines}.']

'harissa-smashed {}':
  of: [3/4 cup canned chickpeas as chickpeas]
  minutes: 6
  lines: [2 tsp harissa, 2 tsp lemon juice, 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Fold in {lines}.']

'dill-smashed {}':
  of: [3/4 cup canned chickpeas as chickpeas]
  minutes: 6
  lines: ['1 tbsp dill, chopped', 1 tsp dijon mustard, 2 tsp lemon juice, 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Fold in {lines}.']

'chaat-spiced {}':
  of: [3/4 cup canned chickpeas as chickpeas]
  minutes: 6
  lines: [1 tsp chaat masala, 1 tbsp minced red onion, 2 tsp lime juice, 2 tsp vegetable oil]
  steps: ['{pieces}', 'Fold in {lines}.']

'cumin-spiced {}':
  of:
    - 3/4 cup cooked lentils as lentils
    - 3/4 cup canned chickpeas as chickpeas
    - 3/4 cup canned kidney beans as kidney beans
  minutes: 10
  lines: [1 tsp cumin, 1/4 tsp allspice, 2 tsp lemon juice, 2 tsp olive oil, 1 pinch salt]
  steps: ['{pieces}', 'Toss with {lines}, and leave for 5 minutes.']
