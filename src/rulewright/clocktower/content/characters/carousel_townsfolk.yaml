# The other experimental Townsfolk.
format: clocktower
id: carousel-townsfolk
version: 1
characters:
  steward:
    team: townsfolk
    summary: Begins with one player who is good.
    abilities:
      learn:
        when: start
        do:
        - learn: "{player} is good."
          show:
            player: {}
          truth: player.seems("good")

  knight:
    team: townsfolk
    summary: Begins with two players, neither of whom is the Demon.
    abilities:
      learn:
        when: start
        do:
        - learn: Neither of {pair} is the Demon.
          show:
            pair: {kind: players, count: 2}
          truth: '!pair.exists(p, p.seems("demon"))'

  noble:
    team: townsfolk
    summary: Begins with three players, of whom exactly one is evil.
    abilities:
      learn:
        when: start
        do:
        - learn: Exactly one of {three} is evil.
          show:
            three: {kind: players, count: 3}
          truth: size(three.filter(p, p.seems("evil"))) == 1

  shugenja:
    team: townsfolk
    summary: Begins with the way round in which the nearest evil player sits. On a tie, either may be given.
    abilities:
      learn:
        when: start
        do:
        - learn: "The nearest evil player is: {way}."
          show:
            way: {kind: choice, options: [clockwise, anticlockwise]}
          truth: >-
            [players.filter(p, p != me && p.seems("evil"))].all(evil, size(evil) == 0
            || (min(evil.map(p, me.clockwise(p))) - min(evil.map(p, p.clockwise(me)))) * (way == "clockwise" ? 1 : -1) <= 0)

  bountyhunter:
    team: townsfolk
    summary: Begins with an evil player, and gets another on the night after each dies. One Townsfolk starts evil.
    abilities:
      corrupt:
        when: setup
        if: phase == "setup"
        prompt: Pick the Townsfolk who is evil.
        inputs:
          traitor: {by: storyteller, where: candidate.team == "townsfolk"}
        do:
        - {align: '"evil"', on: traitor}
        - {if: phase == "setup", mark: starts evil, on: traitor, until: dawn}
      nightfall:
        on: nightfall
        if: day == 1 && all_marked("starts evil").exists(p, !p.bears("is not told their character"))
        do:
        - later: warn
      warn:
        then: now
        prompt: Wake the evil Townsfolk, and show them their side.
        do:
        - {tell: You are evil., on: all_marked("starts evil")}
      learn:
        when: each night
        if: last_used("learn") == 0 || me.marked("needs a new quarry")
        do:
        - learn: "{player} is evil."
          show:
            player: {}
          truth: player.seems("evil") && !player.marked("known")
          lie: player.alignment == "good"
        - {mark: known, on: player, always: true}
        - {mark: quarry, on: player, replacing: true, always: true}
        - {unmark: needs a new quarry, always: true}
      caught:
        on: death
        if: event.player.marked("quarry") && !me.marked("needs a new quarry")
        do: &lost_quarry
        - {mark: needs a new quarry, always: true}
      fled:
        on: departure
        if: event.player.marked("quarry") && event.player.living
        do: *lost_quarry

  highpriestess:
    team: townsfolk
    summary: Is pointed nightly to the player whom the storyteller thinks they most need to speak with.
    abilities:
      learn:
        when: each night
        do:
        - learn: Talk to {player}.
          opinion: true
          show:
            player: {}

  balloonist:
    team: townsfolk
    summary: Is shown a player nightly, of another type than the one before. There may be an extra Outsider.
    setup: {outsider: [0, 1]}
    abilities:
      learn:
        when: each night
        do:
        - learn: Tonight you are shown {player}.
          show:
            player: {}
          # Either of the two may have registered as another type.
          truth: >-
            all_marked("last seen").all(last, ["townsfolk", "outsider", "minion", "demon", "traveller"].exists(type,
            type != last_mark("last seen").text
            && (player.seems(type) || (last.team == last_mark("last seen").text && last.seems(type)))))
        - {mark: last seen, on: player, text: player.team, replacing: true, always: true}

  general:
    team: townsfolk
    summary: Hears nightly which side, if either, is ahead in the storyteller's view.
    abilities:
      learn:
        when: each night
        do:
        - learn: "The side that is ahead: {side}."
          opinion: true
          show:
            side: {kind: choice, options: [good, evil, neither]}

  king:
    team: townsfolk
    summary: Once at least half are dead, sees a living character nightly. The Demon is shown who they are.
    abilities:
      known:
        when: start
        times: 30
        wakes: false
        if: ability.works && players.exists(p, p.living && p.counts_as("demon") && !p.marked("knows the King"))
        prompt: Show the Demon who the King is.
        do:
        - {let: demons, be: 'players.filter(p, p.living && p.counts_as("demon") && !p.marked("knows the King"))'}
        - {mark: knows the King, on: demons}
        - learn: "{player} is the {character}."
          on: demons
          automatic: true
          show:
            player: {value: me}
            character: {kind: character, where: candidate == ability.character}
      learn:
        when: each night
        if: 2 * alive <= size(players)
        do:
        - learn: The {character} is alive.
          show:
            character: {kind: character}
          truth: players.exists(p, p.alive && p.seems(character))

  cultleader:
    team: townsfolk
    summary: Takes the side of a living neighbour nightly. Their side wins if every good player joins their cult.
    abilities:
      follow:
        when: each night
        wakes: false
        if: size(me.neighbours) > 0 && !me.neighbours.exists(p, p.could_seem(me.alignment) && (p.alignment != me.alignment || p.counts_as(me.alignment)))
        prompt: Both of the Cult Leader's neighbours are on the other side, which they now join.
        do:
        - align: me.opponents
      waver:
        when: each night
        wakes: false
        if: >-
          last_used("follow") < day && me.neighbours.exists(p, p.seems(me.opponents))
          && me.neighbours.exists(p, p.could_seem(me.alignment) && (p.alignment != me.alignment || p.counts_as(me.alignment)))
        prompt: Pick the neighbour whose side the Cult Leader is now on.
        inputs:
          neighbour: {by: storyteller, where: candidate in me.neighbours}
        do:
        - {if: neighbour.seems(me.opponents), align: me.opponents}
      cult:
        when: day
        public: "{player} calls for a cult, and these join it: {members}."
        times: 1
        per: phase
        limits_claims: true
        inputs:
          members: {kind: players, by: others, count: 30, least: 1, prompt: "Who joins? The dead need no token."}
        do:
        - {if: 'players.all(p, p == me || p in members || !p.seems("good"))', win: me.alignment}

  alsaahir:
    team: townsfolk
    summary: May publicly name all the Minions and Demons once a day. If they are exactly right, good wins.
    abilities:
      guess:
        when: day
        public: "{player} names as Demons: {demons}. As Minions: {minions}."
        times: 1
        per: phase
        limits_claims: true
        inputs:
          demons: {kind: players, count: 30, least: 0, prompt: "Who are named as Demons?"}
          minions: {kind: players, count: 30, least: 0, prompt: "Who are named as Minions?"}
        passes: false
        do:
        - if: 'players.all(p, p.seems("demon") ? p in demons : !(p in demons) && (p in minions) == p.seems("minion"))'
          win: '"good"'

  engineer:
    team: townsfolk
    summary: On one night of the game decides either the Demon's character or those of all the Minions.
    abilities:
      build:
        when: each night
        times: 1
        inputs:
          characters:
            kind: characters
            count: usual("minion")
            least: 0
            where: team_of(candidate) in ["minion", "demon"]
            valid: size(characters) == 1 || characters.all(c, team_of(c) == "minion")
        do:
        - if: team_of(characters[0]) == "demon" && can_enter(characters[0])
          do:
          - {let: demons, be: 'players.filter(p, p.living && p.counts_as("demon"))'}
          - {revoke: 'script.filter(c, team_of(c) == "demon" && seatless(c))', on: storyteller}
          - {become: 'characters[0]', on: demons}
          - if: seatless(characters[0])
            each: demons
            do:
            - ask: Which Minion does the former Demon become?
              on: it
              inputs:
                minion: {kind: character, by: storyteller, where: team_of(candidate) == "minion" && can_enter(candidate)}
            - {become: minion, on: it}
        - if: team_of(characters[0]) == "minion"
          each: players.filter(p, p.team == "minion" && !(p.character in characters))
          do:
          - if: it.seems("minion")
            do:
            - ask: Which of the chosen characters does this Minion become?
              on: it
              inputs:
                minion: {kind: character, by: storyteller, where: candidate in characters && can_enter(candidate)}
            - {become: minion, on: it}

  huntsman:
    team: townsfolk
    summary: On one night of the game picks a living player. The Damsel, who is in play, so becomes a Townsfolk.
    setup: {brings: [damsel]}
    abilities:
      rescue:
        when: each night
        times: 1
        inputs:
          target: {optional: true, where: candidate.alive}
        do:
        - if: target.seems("damsel")
          do:
          - ask: Which Townsfolk does the Damsel become?
            inputs:
              character: {kind: character, by: storyteller, where: team_of(candidate) == "townsfolk" && can_enter(candidate)}
          - {become: character, on: target}

  fisherman:
    team: townsfolk
    summary: Once in the game, by day, gets private advice from the storyteller on how to win.
    abilities:
      visit:
        when: day
        times: 1
        hints:
        - {text: Their ability is not working. The advice may be bad., if: '!ability.works'}
        - {text: Any facts in the advice must be false., if: me.bears("gets false information")}
        do:
        - learn: "The storyteller's advice: {advice}"
          opinion: true
          show:
            advice: {kind: text, prompt: "What is the advice?"}

  princess:
    team: townsfolk
    summary: If their nominee is executed on their first day, the Demon kills nobody that night.
    abilities:
      decree:
        on: execution
        if: ability.real && day == ability.since && event.nominator == me
        do: &reprieve
        - {mark: the Demon does not kill, on: storyteller, until: dawn, always: true}

  amnesiac:
    team: townsfolk
    summary: Has an ability of the storyteller's making, and may guess at it in private once a day to hear how close they are.
    abilities:
      invent:
        when: setup
        prompt: Write down the Amnesiac's ability. They are never shown it.
        inputs:
          secret: {kind: text, by: storyteller, prompt: "What is the ability?"}
          nights: {kind: choice, by: storyteller, options: [never, first night, other nights, each night], prompt: "When do they wake for it?"}
          model:
            kind: character
            by: storyteller
            optional: true
            prompt: Does it include a character's ability, to be run as usual?
            where: candidate != ability.character
        do:
        - {mark: secret ability, text: secret}
        - {if: nights != "never", mark: wakes, text: nights}
        - grant: model
      act:
        when: each night
        if: '!ability.real || me.marks("wakes").exists(m, m.text == "each night" || (m.text == "first night") == (day == ability.since))'
        prompt: Run the Amnesiac's secret ability, and apply what it does by hand.
        inputs:
          targets: {kind: players, count: 30, least: 0, prompt: "Whom do they choose, if anyone?"}
          signal: {kind: text, by: storyteller, prompt: "What are they shown, if anything?"}
        passes: false
        do:
        - if: signal != ""
          tell: "{words}"
          always: true
          show:
            words: {kind: text, value: signal}
      guess:
        when: day
        times: 1
        per: phase
        do:
        - learn: "You guessed: {guess} That is: {grade}."
          opinion: true
          show:
            guess: {kind: text, prompt: "What do they guess?"}
            grade: {kind: choice, options: [cold, warm, hot, bingo], prompt: "How close is it?"}

  farmer:
    team: townsfolk
    summary: On dying at night, passes the character to a living good player.
    abilities:
      bequeath:
        on: death
        if: event.player == me && phase == "night"
        dead: true
        then: night
        wakes: false
        prompt: Pick the good player who becomes a Farmer.
        inputs:
          heir: {by: storyteller, where: candidate != me && candidate.alive && candidate.team != "traveller" && candidate.seems("good")}
        do:
        - {become: ability.character, on: heir}

  choirboy:
    team: townsfolk
    summary: Is shown the Demon on the night that it kills the King, who is in play.
    setup: {brings: [king]}
    abilities:
      learn:
        on: death
        if: event.by_demon && event.player.seems("king")
        then: night
        do:
        - learn: "{player} is the Demon."
          show:
            player: {}
          truth: 'player.team == "demon" && event.actor.is_player ? player == event.actor : player.seems("demon")'

jinxes:
- between: [bountyhunter, kazali]
  summary: The evil Townsfolk is picked after the Kazali's Minions, and not at all if the Bounty Hunter is one of them.
  amend:
    corrupt:
      or_if: day == 1 && phase == "night" && in_play("kazali") && me.dealt.character == "bountyhunter"
      only_if: '!in_play("kazali") || size(players.filter(p, p.team == "minion")) >= usual("minion")'

- between: [bountyhunter, philosopher]
  summary: When the Philosopher takes the Bounty Hunter's ability, a Townsfolk may turn evil.
  abilities:
    tempt:
      when: setup
      if: ability.via == "philosopher"
      prompt: Pick a Townsfolk who turns evil, if any.
      inputs:
        traitor: {by: storyteller, optional: true, where: candidate.team == "townsfolk"}
      do:
      - {align: '"evil"', on: traitor}

- between: [marionette, balloonist]
  summary: A Marionette who believes they are the Balloonist may bring an extra Outsider.
  setup: {borrowing: {balloonist: {outsider: [0, 1]}}}

- between: [marionette, huntsman]
  summary: A Marionette who believes they are the Huntsman brings the Damsel.
  setup: {borrowing: {huntsman: {brings: [damsel]}}}

- between: [cultleader, boffin]
  summary: A Demon with the Cult Leader's ability is not turned good by it.
  amend:
    follow: &not_lent {only_if: ability.via != "boffin" || me.alignment == "good"}
    waver: *not_lent

- between: [cultleader, pithag]
  summary: An evil player whom the Pit-Hag makes the Cult Leader is not turned good by that ability.
  amend:
    follow: &not_made {only_if: '!me.marked("stays evil") || me.alignment == "good"'}
    waver: *not_made
  abilities:
    made:
      on: character
      if: event.player == me && event.source == "pithag" && me.alignment == "evil"
      do:
      - {mark: stays evil, always: true}

- between: [engineer, legion]
  summary: If the Engineer makes Legion, every evil player becomes it. With Legion in play, the Engineer is told so and has no ability.
  amend:
    build:
      only_if: '!in_play("legion")'
      do:
      - if: '"legion" in characters'
        become: '"legion"'
        on: residents.filter(p, p.alignment == "evil" && p.character != "legion")
  abilities:
    thwarted:
      when: start
      if: in_play("legion") && last_used("build") == 0
      do:
      - tell: The {character} is in play.
        always: true
        show:
          character: {kind: character, value: '"legion"'}

- between: [engineer, summoner]
  summary: If the Engineer takes the living Summoner out of play, the storyteller has the Summoner's ability.
  abilities:
    stand_in:
      on: character
      always: true
      if: event.source == "engineer" && event.player.character == "summoner" && event.player.living
      do:
      - {grant: '"summoner"', on: storyteller}

- between: [princess, alhadikhia]
  summary: On the night that the Princess has won, the Al-Hadikhia kills nobody either.

- between: [cannibal, princess]
  summary: If the Cannibal nominates the Princess, who dies by execution, the Demon kills nobody that night.
  abilities:
    usurp:
      on: death
      if: ability.real && event.how == "execution" && event.player.character == "princess" && event.nominator == me
      do: *reprieve
