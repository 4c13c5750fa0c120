# Situations that the characters' public rules pages settle, at tables of our own.
- id: a-nominee-stays-on-the-block-when-the-voudon-is-exiled
  seats: [gossip, gambler, chambermaid, professor, exorcist, assassin, po, voudon]
  steps:
  - {day: 1, do: nominate gossip gambler}
  - vote voudon
  - {do: "exile voudon gossip, gambler, po, assassin", expect: {dead: [voudon], block: gambler}}
  - {do: nominate gambler po, votes: 1, expect: {block: gambler}}
  - {do: nominate po exorcist, votes: 3, expect: {block: gambler}}
  - {do: nominate exorcist assassin, votes: 4, expect: {block: assassin}}

- id: a-dead-gossip-given-their-ability-back-kills-for-that-days-truth
  seats: [gossip, artist, oracle, sage, dreamer, witch, vigormortis, bonecollector]
  steps:
  - {night: 2, do: use vigormortis gossip}
  - {day: 2, do: 'claim gossip gossip "It is raining" yes'}
  - {night: 3, do: use bonecollector gossip}
  - {do: use gossip gossip.kill sage, expect: {killed_by: {sage: gossip}}}

- id: a-gossip-executed-after-a-truth-kills-if-given-their-ability-back
  seats: [gossip, artist, oracle, sage, dreamer, witch, vigormortis, bonecollector]
  steps:
  - {day: 1, do: 'use gossip "It is raining" yes'}
  - execute gossip
  - {night: 2, do: use bonecollector gossip}
  - {do: use gossip gossip.kill sage, expect: {dead: [gossip, sage]}}

- id: a-dead-gossips-falsehood-kills-nobody
  seats: [gossip, artist, oracle, sage, dreamer, witch, vigormortis, bonecollector]
  steps:
  - {day: 1, dead: [gossip], do: 'claim gossip gossip "It is snowing" no'}
  - {night: 2, do: use bonecollector gossip}
  - {do: use gossip gossip.kill sage, refused: condition}

- id: a-death-by-execution-at-night-is-declared-at-once-and-leaves-the-day-its-own
  seats: [artist, oracle, sage, dreamer, juggler, mutant, witch, vigormortis]
  steps:
  - {night: 2, do: use vigormortis artist}
  - {do: use mutant, expect: {dead: [artist, mutant], announced: [mutant]}}
  - {day: 2, expect: {announced: [artist], closed: false}}

- id: a-grandchild-is-a-townsfolk-or-an-outsider
  seats: [grandmother, gambler, chambermaid, professor, exorcist, tinker, assassin, po, matron]
  steps:
  - {night: 1, do: use grandmother, allows: [tinker tinker], forbids: [matron matron]}

- id: a-kill-by-hand-in-the-demons-name-is-not-the-lunatics
  seats: [lunatic, sage, oracle, artist, dreamer, witch, imp]
  steps:
  - use lunatic believe imp
  - {night: 2, do: kill sage imp}
  - {do: use sage, allows: [imp oracle], forbids: [lunatic oracle]}

- id: the-dead-minions-lose-their-abilities-one-by-one
  seats: [savant, oracle, sage, dreamer, artist, juggler, seamstress, pithag, vigormortis]
  steps:
  - {night: 2, do: use vigormortis pithag}
  - use vigormortis vigormortis.poison seamstress
  - {night: 3, do: use pithag savant witch}
  - use vigormortis savant
  - use vigormortis vigormortis.poison oracle
  - {expect: {marked: {has their ability: [savant, pithag]}, poisoned: [oracle, seamstress]}}
  - {night: 4, do: use pithag savant clockmaker, expect: {marked: {has their ability: [pithag]}, poisoned: [seamstress]}}
  - {night: 5, do: use pithag vigormortis vortox, expect: {marked: {has their ability: []}, poisoned: []}}

- id: the-flowergirl-hears-of-the-demon-who-voted-not-of-the-new-one
  seats: [flowergirl, snakecharmer, oracle, sage, dreamer, witch, vigormortis]
  steps:
  - {day: 1, do: nominate oracle sage}
  - vote vigormortis
  - {night: 2, do: use snakecharmer vigormortis}
  - {do: use flowergirl, only: [yes]}

- id: an-evil-snake-charmer-and-the-demon-both-stay-evil
  seats: [artist, oracle, sage, dreamer, juggler, pithag, fanggu]
  steps:
  - {night: 2, do: use pithag pithag snakecharmer}
  - {night: 3, do: use pithag fanggu}
  - expect: {characters: {pithag: fanggu, fanggu: snakecharmer}, alignments: {pithag: evil, fanggu: evil}, poisoned: [fanggu]}

- id: a-witch-who-curses-themself-dies-on-nominating
  seats: [artist, oracle, sage, dreamer, juggler, witch, vigormortis]
  steps:
  - {night: 1, do: use witch witch}
  - {day: 1, do: nominate witch sage, votes: 3, expect: {dead: [witch], block: sage}}

- id: a-second-minions-execution-makes-the-minstrel-play-again
  seats: [minstrel, gossip, gambler, professor, exorcist, tinker, assassin, devilsadvocate, po]
  steps:
  - {day: 1, do: execute assassin}
  - {night: 2, do: use devilsadvocate devilsadvocate}
  - {day: 2, do: execute devilsadvocate, expect: {dead: [assassin, devilsadvocate]}}
  - {night: 3, do: use po gossip, expect: {alive: [gossip]}}
  - {night: 4, do: use po gossip, expect: {died: [gossip]}}

- id: a-regurgitated-moonchild-chooses-again-on-dying-again
  seats: [gossip, gambler, professor, exorcist, chambermaid, minstrel, moonchild, assassin, shabaloth]
  steps:
  - {night: 2, do: use shabaloth moonchild minstrel}
  - {day: 2, do: use moonchild assassin}
  - {night: 3, do: use shabaloth regurgitate moonchild, expect: {dead: [minstrel]}}
  - {night: 4, do: use shabaloth moonchild minstrel}
  - {day: 4, do: use moonchild gossip}
  - {day: 5, expect: {killed_by: {gossip: moonchild}}}

- id: a-player-who-dies-and-then-becomes-the-barber-gives-no-haircut
  seats: [artist, oracle, sage, dreamer, juggler, pithag, vigormortis]
  steps:
  - {day: 1, do: execute artist}
  - {night: 2, do: use pithag artist barber}
  - {do: use artist barber.haircut oracle sage, refused: true}

- id: a-stolen-vote-counts-again-once-the-thief-is-exiled
  seats: [chef, empath, monk, soldier, mayor, poisoner, imp, thief]
  steps:
  - {night: 1, do: use thief chef}
  - {day: 1, do: nominate monk imp, votes: 2, expect: {tally: 0}}
  - "exile thief chef, empath, monk, soldier"
  - {do: nominate mayor poisoner, votes: 2, expect: {tally: 2}}

- id: players-nominate-again-once-the-bishop-is-exiled
  seats: [gossip, gambler, chambermaid, professor, exorcist, assassin, po, bishop]
  steps:
  - {day: 1, do: nominate gossip po, refused: nominator}
  - "exile bishop gossip, gambler, po, assassin"
  - {do: nominate gossip po, votes: 4, expect: {block: po}}

- id: a-beggar-who-dies-keeps-one-token
  seats: [chef, empath, monk, soldier, mayor, poisoner, imp, beggar]
  steps:
  - {day: 1, dead: [chef, empath], do: use beggar chef}
  - {do: use beggar empath, expect: {tokens: {beggar: 2}}}
  - {dead: [beggar], expect: {tokens: {beggar: 1, chef: 0}}}

- id: the-tea-lady-saves-a-traveller-from-exile
  seats: [gossip, gambler, chambermaid, matron, tealady, judge, assassin, po]
  steps:
  - {day: 1, do: "exile matron gossip, gambler, po, assassin", expect: {dead: []}}

- id: an-apprentice-learns-on-their-own-first-night-and-is-guessed-as-the-apprentice
  seats: [gambler, gossip, chambermaid, professor, exorcist, assassin, po]
  steps:
  - {day: 1, do: join apprentice good zed}
  - {night: 2, do: use zed grandmother, expect: {wakes: [zed]}}
  - {do: use zed, allows: [gossip gossip]}
  - {do: use gambler zed grandmother, expect: {dead: [gambler]}}

- id: the-mathematician-counts-the-recluses-misreading-and-a-poisoned-soldiers-death
  seats: [empath, recluse, mathematician, soldier, chef, monk, poisoner, mayor, slayer, imp, saint]
  steps:
  - {night: 2, do: use poisoner soldier}
  - use imp soldier
  - {do: use empath, answers: [1]}
  - {do: use mathematician, only: [2]}

- id: a-dead-twin-no-longer-wins-by-the-good-twins-execution
  seats: [artist, oracle, sage, dreamer, juggler, eviltwin, vigormortis]
  steps:
  - use eviltwin oracle
  - {day: 1, do: execute eviltwin}
  - {day: 2, do: execute oracle, expect: {winner: nobody}}
