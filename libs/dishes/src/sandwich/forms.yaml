# The shapes of a sandwich. `needs` are filled first, in this order; `may` are filled sometimes, or when the size asks.
# Any palette may be tried in any form, unless that is `onlyIfNamed`.
stacked: { needs: [bread, main, creamy, sharp, fresh], may: [finish] }
finished: { needs: [bread, main, creamy, sharp, fresh, finish], may: [partner] }
sauced: { needs: [bread, main, creamy, sauce, fresh], may: [finish, sharp] }
relished: { needs: [bread, main, creamy, sauce, sharp], may: [fresh, finish] }
topped: { needs: [bread, main, creamy, sauce, sharp, finish], may: [fresh] }
partnered: { needs: [bread, main, partner, creamy, sharp], may: [fresh, finish] }
garden: { needs: [bread, main, partner, creamy, fresh], may: [sharp, finish] }
partnered and sauced: { needs: [bread, main, partner, creamy, sauce], may: [fresh, sharp, finish] }
with cheese: { needs: [bread, main, cheese, sauce, fresh], may: [sharp, finish] }
cheese and crunch: { needs: [bread, main, cheese, sauce, fresh, finish], may: [sharp] }
deli: { needs: [bread, main, cheese, creamy, sharp], may: [fresh, finish] }
cheese board: { needs: [bread, cheese, partner, sauce, fresh], may: [finish, sharp] }
melt: { needs: [bread, main, cheese, sauce, sharp], may: [finish], griddled: true }
melt with greens: { needs: [bread, main, cheese, partner, sauce], may: [sharp, finish], griddled: true }
grilled cheese: { needs: [bread, cheese, partner, sauce], may: [sharp, finish], griddled: true }
sweet: { needs: [bread, creamy, partner, sauce, finish] }
little: { needs: [bread, main, creamy, fresh], may: [cheese], onlyIfNamed: true }
little melt: { needs: [bread, main, cheese, sauce], griddled: true, onlyIfNamed: true }
