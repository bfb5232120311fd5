"""Five kinds of list that teachers set, 30 words each."""

_LISTS = {
    "Spelling words that end in -ING": """
        running jumping swimming reading writing singing dancing cooking baking painting drawing
        climbing walking talking laughing shopping skipping hopping smiling riding making taking
        sitting cutting planning clapping sleeping dreaming building fishing
    """,
    "Vocabulary from A to D": """
        abundant accurate adapt admire ancient anxious approach arrange assemble balance barrier
        benefit boundary brief burden calculate capable cautious combine compare conclude
        courage curious decline defend delicate describe destroy diverse durable
    """,
    "Biology terms": """
        cell nucleus membrane cytoplasm mitochondria ribosome chloroplast photosynthesis
        respiration enzyme protein glucose osmosis diffusion tissue organ chromosome gene allele
        mutation evolution habitat predator ecosystem bacteria virus antibody hormone neuron
        xylem
    """,
    "Capital cities": """
        paris london madrid rome berlin vienna lisbon dublin oslo helsinki warsaw prague
        budapest athens cairo nairobi accra tokyo beijing seoul hanoi bangkok canberra
        wellington ottawa lima santiago havana baghdad reykjavik
    """,
    "Beginners' French": """
        chien chat maison ecole livre pomme fromage pain lait eau rouge bleu vert jaune mere
        pere frere soeur lundi mardi bonjour merci voiture fenetre porte jardin oiseau cheval
        soleil chapeau
    """,
}
WORD_LISTS = {kind: words.upper().split() for kind, words in _LISTS.items()}
