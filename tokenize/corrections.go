package tokenize

// golem's table lists every form that a word could have, however rare, so it
// has "number" under "numb" and "crew" under "crow". These lists correct it
// where another reading is the usual one.

// ownLemmas are the forms that are their own lemmas.
const ownLemmas = unrelatedWords + uninflectedNouns + nounsInIng + adjectives

// unrelatedWords only look like forms of another word, or are seldom used so.
const unrelatedWords = `
also more most less least well further might could these those thee
abode agenda archer atlas bit bore bound broker buffer capita cleaner cleft clove cola commoner cornea crew
damper data dice dive dove dry dryer elder erasure feed fitter fuller graffiti ground insignia liver loner
madder matter media memorabilia molten number opera overlay pence rebound regalia rent resent rung sepia
slew smelt span squatter stamina stove stranger tanner torus trivia weed wound wrought
`

// uninflectedNouns end in s but have no singular, or none with that meaning.
const uninflectedNouns = `
acoustics acrobatics aerobics aerodynamics aesthetics antics athletics bioethics dynamics electronics ethics
genetics gymnastics hydraulics kinetics linguistics logistics mechanics optics phonetics physics politics
robotics semantics semiotics statics statistics
aurochs auspices barracks bellows biceps clothes corps craps crossroads environs eyeglasses forceps goggles
headquarters measles mumps onwards pants regards scissors summons sunglasses thanks triceps tropics trousers
bps fps gis gps jus lds mus pas pls vas
`

// nounsInIng are used more often as nouns than as verbs.
const nounsInIng = `
accounting advertising banking bedding beginning boating bombing booking boxing breeding broadcasting
building camping ceiling clothing coating computing conditioning counseling counselling crossing drawing
dwelling engineering evening farming feeling fencing fishing funding gambling gardening grouping handwriting
healing hearing heating housing hunting imaging inbreeding landing lettering lighting manufacturing marketing
meaning meeting merchandising mining opening painting parking planning plumbing pricing printing processing
programming publishing racing ranking rating reasoning recording ruling sampling setting shipping shopping
sightseeing skating skiing spacing spelling stocking suffering teaching timing training tuning understanding
warning wedding wiring wrestling
`

// adjectives are the participles that are used more often as adjectives.
const adjectives = `
ailing amazing amusing annoying appalling astonishing boring charming confusing convincing corresponding
dazzling depressing devastating disappointing disgusting embarrassing exciting fascinating frightening
frustrating impending interesting misleading neighboring neighbouring overwhelming pending promising
refreshing rewarding satisfying shocking sporting startling striking stunning surprising terrifying thrilling
underlying willing
accustomed advanced aged amazed annoyed armed astonished bearded blessed bored civilised civilized colored
coloured complicated corrugated crooked crowded deceased delighted demented depressed detailed dignified
disabled disappointed disgusted disorganized dissatisfied embarrassed endangered enlightened excited famed
frightened frustrated gifted handicapped impressed interested jagged outdated outstretched pleased privileged
scared skilled sophisticated specialised specialized spirited terrified tired unconnected undigested
unexplored united unmanned
`

// inflections has a line for each lemma with a form that the table gives to a
// rarer word, or lacks.
const inflections = `
a an
be am is 'm 're
have 've
not n't
bad worse worst
analysis analyses
annex annexed annexing
ass asses
basis bases
bathe bathed bathing
die dying
ellipse ellipses
fantasy fantasies
gel gelled gelling
hippie hippies
imagine imagines
lens lenses
mass masses
mimic mimicked mimicking
pale paled
phalanx phalanges
premiere premiered premiering
program programmed
reprogram reprogrammed reprogramming
sing singing
spin spun
swing swinging
testis testes
thief thieves
tinge tinged
blog blogs blogged blogging
blogger bloggers
chipset chipsets
codec codecs
download downloads downloaded downloading
ecoregion ecoregions
email emails emailed emailing
emoticon emoticons
exoplanet exoplanets
filmmaker filmmakers
gamer gamers
gigabyte gigabytes
kilobyte kilobytes
loanword loanwords
motherboard motherboards
podcast podcasts
rapper rappers
rebrand rebrands rebranded rebranding
smartphone smartphones
steamship steamships
storyline storylines
subgenre subgenres
upload uploads uploaded uploading
warlord warlords
`
