legume:
  group: protein
  roles: []
  is: [vague, savory]
  contains: []
  portion: 1/4 cup
  density: 0.75
  color: '#a9794a'
  kinds:
    bean:
      synonyms: [mixed beans]
      roles: [filling, topping]
      is: [vague]
      kinds:
        black bean: { synonyms: [turtle bean, frijoles negros], color: '#2d2530' }
        kidney bean: { synonyms: [red kidney bean, rajma], color: '#7a2426' }
        red bean: { synonyms: [small red bean], color: '#8a3028' }
        pinto bean: { color: '#b5845e' }
        pink bean:
        white bean:
          color: '#eee4cb'
          kinds:
            cannellini bean: { synonyms: [cannellini, white kidney bean] }
            navy bean: { synonyms: [haricot bean, pea bean] }
            great northern bean: { synonyms: [northern bean] }
            flageolet: { synonyms: [flageolet bean] }
        lima bean: { synonyms: [butter bean, gigante bean, butterbean], color: '#d9dfae' }
        fava bean: { synonyms: [broad bean, fava, faba bean], color: '#8fb55a' }
        borlotti bean: { synonyms: [cranberry bean, borlotti, roman bean] }
        adzuki bean: { synonyms: [azuki bean, aduki bean], roles: [], not: [savory] }
        mung bean: { synonyms: [green gram, moong], roles: [], is: [needs cooking] }
        black-eyed pea: { synonyms: [black-eyed bean, cowpea, blackeye pea, field pea, crowder pea], roles: [] }
        soybean:
          synonyms: [soya bean, soy bean, soy nut]
          roles: []
          contains: [soy]
          kinds:
            edamame: { synonyms: [edamame bean, green soybean], roles: [topping], color: '#86b84a' }
        lupini bean: { synonyms: [lupin, lupini], roles: [], contains: [lupin] }
        refried beans: # often made with lard
          synonyms: [frijoles refritos, refried black beans]
          plural: refried beans
          roles: [spread, filling]
          may: [meat, pork]
          from: [pinto bean]
          density: 1
          color: '#8a5a3c'
          kinds:
            vegetarian refried beans: { plural: vegetarian refried beans, may: [] }
        baked beans:
          synonyms: [beans in tomato sauce]
          plural: baked beans
          is: [wet]
          may: [meat, pork, mustard]
          from: [navy bean, tomato]
          density: 1.05
          color: '#c2622e'
          kinds:
            pork and beans: { synonyms: [baked beans with pork], plural: pork and beans, contains: [meat, pork] }
            vegetarian baked beans: { plural: vegetarian baked beans, may: [mustard] }
        chili beans:
          synonyms: [ranch-style beans, chilli beans, beans in chili sauce]
          plural: chili beans
          roles: []
          may: [meat, gluten, soy]
          from: [kidney bean, tomato, chile pepper]
          density: 1.05
    chickpea:
      synonyms: [garbanzo bean, garbanzo, chick pea, chana, ceci, kabuli chana, kabuli channa]
      roles: [filling, topping]
      density: 0.68
      color: '#dcb772'
    lentil:
      synonyms: [brown lentil, green lentil]
      is: [needs cooking]
      density: 0.81
      kinds:
        red lentil: { synonyms: [masoor dal, split red lentil], color: '#e8824a' }
        french lentil: { synonyms: [puy lentil, french green lentil, lentilles du puy] }
        black lentil: { synonyms: [beluga lentil] }
    split pea: { synonyms: [green split pea, yellow split pea], is: [needs cooking], density: 0.83, from: [pea] }
    pigeon pea: { synonyms: [gandules, gungo pea] }
    dal:
      synonyms: [dhal, daal]
      is: [needs cooking]
      from: [lentil]
      density: 0.83
      kinds:
        toor dal: { synonyms: [toovar dal, arhar dal, tuvar dal, split pigeon pea], from: [pigeon pea] }
        chana dal: { synonyms: [bengal gram, split chickpea, channa dal], from: [chickpea] }
        urad dal: { synonyms: [black gram, urid dal, split black lentil] }
        moong dal: { synonyms: [mung dal, yellow lentil, split mung bean], from: [mung bean] }

red bean paste:
  synonyms: [anko, sweet bean paste, adzuki bean paste]
  group: sweet
  roles: []
  is: [sweet]
  contains: []
  from: [adzuki bean]
  density: 1.2
