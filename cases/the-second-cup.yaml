# yaml-language-server: $schema=../schemas/case.schema.json
# This case is model-written and has not been played by people.
# It uses the flat layout: stories, clues and fates are separate lists. Reading on spoils it.
format: 1
title: The Second Cup
language: en
notes: >-
  Players have three things to find out: why Maud did not notice the gas, how a lit fire came to be unlit,
  and whom the second cup was for. Each has several ways in, so no card is a must.
time_cards: 9
magnifiers: 4

targets:
  guessing: {min: 2, max: 12}
  attentive: {min: 40, max: 70}

stories:
  - number: 1
    when: February 1910, suppertime
    where: A court off Scotland Road, Liverpool
    text: >-
      Maud is eight and can name every supper in the court with her eyes shut. Tonight there is none at home:
      the docks have not wanted her father since Christmas. The gas has run out, and her mother shuts the tap.
      "The next penny brings back the gas, not the flame." Maud smells the **broth** first, mutton and barley,
      left on the step by a neighbour who is already tiptoeing away. Her mother reaches for her shawl.
      "That goes straight back. A Ferriby takes nothing she cannot pay for."
    reveals: [takes-nothing, meter-cuts-out]
    needs: secret-help-harms
    options:
      A: Tip the broth into the family's own pan while the shawl is being tied.
      B: Keep the neighbour on the step until the door opens.
      C: Waft the smell of mutton down to the dock gate, where the father stands.

  - number: 2
    when: 9 June 1924, morning
    where: Garland & Tice, tea merchants
    text: >-
      The new typist stops in the doorway of the tasting room and remarks that the Ceylon has travelled next to
      oranges. Mr Tice sends for the ship's papers, reads them twice, and takes off his glasses. By noon Maud is
      to be the first woman taster in the port. Her **contract** lies on the blotter, four pages of small print,
      with a very full inkwell beside it.
    needs: fitness-clause
    options:
      A:
        text: Spill the ink over clause 4, "Marriage".
        tempted_by: meant-to-die
        ruled_out_by: note-is-speech
      B: Spill the ink over clause 6, "Secrecy".
      C: Spill the ink over clause 9, "Fitness".

  - number: 3
    when: 2 October 1938, night
    where: The firm's warehouse, Wapping Dock
    text: >-
      Maud has come back for her umbrella and finds a man hiding among the stacks, with coal dust in his eyebrows
      and a burn on each wrist. Harun Miah has run from the stokehold of a Calcutta steamer. He is kneeling by a
      split **chest** with his face in his cupped hands, and he murmurs a single word. Upstairs Mr Tice is
      locking his office. Outside, the watchman's lamp swings nearer.
    needs:
      - any: [harun-gifted, harun-is-nose]
      - any: [harun-goes-first, harun-leaving]
    options:
      A: Send Mr Tice home by the warehouse stairs.
      B:
        text: Snag a thread of the man's scarf where the watchman will pass.
        tempted_by: blackmail
        ruled_out_by: harun-devoted
      C: Roll Maud's umbrella across the floor to his knees.

  - number: 4
    when: 19 May 1941, afternoon
    where: The Royal Infirmary, women's ward
    text: >-
      The warehouse burned for three days, and a falling slate caught Maud on the back of the head. The wound has
      closed, but she leaves her meals and has turned the lilac on her locker to the wall. A tired doctor uncorks
      three **bottles** and holds each under her nose. "Cloves," says Maud, looking down at his steel tray.
      "Camphor. Peppermint." He unscrews his pen.
    reveals: [head-wound]
    needs: [cheated-test, secret-is-deadly]
    options:
      A: Swap the corks of the cloves and the camphor.
      B: Drop a towel over the tray, and make him start again.
      C:
        text: Turn the lilac round to face the chaplain as he passes.
        tempted_by: meant-to-die

  - number: 5
    when: 14 November 1952, payday
    where: The tasting room
    text: >-
      Rationing is over and forty bowls steam along the bench. Harun goes ahead, lifting the lids and laying a
      **spoon** by each. Maud follows, sips, and is never wrong. Her new blend will make the firm's fortune, and
      the blend book lies open for her initials. Afterwards a clerk sees her count half her wages into an envelope
      for the kettle man. "Every week," he whispers. "He's got something on her."
    reveals: [harun-goes-first, blackmail]
    needs: harun-is-nose
    options:
      A:
        text: Slip the envelope back into her handbag.
        tempted_by: blackmail
      B: Turn the last spoon on the bench the other way up.
      C: Add a second pair of initials to the blend book.

  - number: 6
    when: 2 June 1953, Coronation Day
    where: Her sister Dot's kitchen, Bootle
    text: >-
      The whole street is next door round the only television. Maud has stayed behind to mind the **cake** and
      sits at the open back door with a novel, facing the yard. Behind her the oven has been smoking for ten
      minutes. Her nephew Colin, twelve, bursts in coughing, and stares at her. "I have a cold," says Maud,
      and feels in her purse for half a crown.
    reveals: [missed-smoke]
    needs: [no-smell, family-would-help]
    options:
      A: Have Dot run home from next door for more chairs.
      B: Blow the front door open, so that a draught runs through the house.
      C: Have Dot call Colin back next door for the crowning.

  - number: 7
    when: 27 September 1958
    where: Mrs Pugh's lodging house, Canning Street
    text: >-
      Mrs Pugh climbs ahead, jingling keys. She has three rooms to let, each with a gas fire. Number 6, the attic,
      is cheap and looks over the river; its shilling **meter** is out on the landing. Sunny number 4 shares a
      meter with a sociable nurse next door. Number 2 is dark and smells of cabbage, and its meter takes up half
      the wardrobe. Maud does sums on her glove.
    reveals: [meter-on-landing]
    needs: gas-came-back
    options:
      A:
        text: Knock a shilling off the rent of number 4.
        tempted_by: meant-to-die
      B: Knock a shilling off the rent of number 6.
      C: Knock a shilling off the rent of number 2.

  - number: 8
    when: 20 January 1963, Sunday tea
    where: The attic
    text: >-
      There is ice on the Mersey and ice in the milk. Maud, in her overcoat, is pasting brown paper over the
      window against the draught. She allows herself one shilling of gas a day. Harun, who comes every Sunday,
      lays some coins by the teapot, and she pushes them back with one finger: she takes nothing from anyone.
      He says good night. On the landing he stops, with a hand in his **pocket**.
    reveals: [takes-nothing, paper-against-cold, one-shilling-a-day]
    needs:
      - harun-feeds-meter
      - any: [gas-came-back, secret-help-harms]
    options:
      A: Slip a few more coins into the pocket of his coat.
      B: Lift the latch of her door before he has gone down.
      C: Peel one corner of the brown paper from the window.

  - number: 9
    when: 28 October 1966, mid-morning
    where: The attic
    text: >-
      Maud is at work. Her nephew Colin, who is twenty-five, in debt and her only heir, lets himself in with a
      key that he has had copied. He sets a **parcel** on the bed, takes a spanner from his jacket and kneels by
      the gas pipe. His hands are shaking. Two floors down, Mrs Pugh lifts her head from the ironing and looks
      at the ceiling.
    reveals: [colin-at-pipe, colin-did-it]
    needs: colin-protects
    options:
      A: Put a long call through to Mrs Pugh from her sister.
      B:
        text: Knock the parcel off the bed, so that its wrapping splits.
        tempted_by: colin-did-it
      C:
        text: Leave the copied key on the front step, on the constable's beat.
        tempted_by: colin-did-it

  - number: 10
    when: 16 November 1966, noon
    where: Garland & Tice, the front office
    text: >-
      Tomorrow the firm turns a hundred, and Maud is to speak at the dinner. Harun will not be there: he has
      given notice and sails for home in the morning. She has emptied her desk, paid the tea club to the end of
      the year and given her silver spoon to the junior. Nobody has seen her so calm. Last of all she seals an
      **envelope**, writes "Mr Miah" on it and drops it in the office tray.
    reveals: [speaks-tomorrow, harun-leaving]
    needs:
      - harun-invited
      - any: [harun-devoted, harun-is-nose]
    options:
      A: Move it to Harun's bench, under the spoon that he always uses.
      B:
        text: Move it to the desk of the firm's doctor, with the flap unstuck.
        tempted_by: meant-to-die
        ruled_out_by: note-is-speech
      C: Move it to the cloakroom, into a pocket of Harun's coat.

  - number: 11
    when: 16 November 1966, ten at night
    where: The top landing, Canning Street
    text: >-
      A man comes up the stairs with his shoes in his hand, keeping to the side where the boards do not creak.
      It is Harun. His **kitbag** chinks as he lays it on the top step. There is a line of light under Maud's
      door, and behind it a dance band on the wireless and the scratch of a pen. He lifts his hand to knock, holds
      it there for a whole chorus, and lets it fall.
    reveals: [harun-on-landing]
    needs:
      any:
        - fatal-kindness
        - [harun-devoted, harun-invited]
        - [harun-feeds-meter, secret-help-harms]
    options:
      A:
        text: Stand a man's wet umbrella beside her door.
        tempted_by: blackmail
      B: Slacken the cord at the neck of the kitbag.
      C:
        text: Have the band strike up the tune that she hums at work.
        ruled_out_by: secret-help-harms

  - number: 12
    death: true
    when: 17 November 1966, dawn
    where: An attic in Canning Street, Liverpool
    text: >-
      The landlady smells it from two floors down. Maud Ferriby, sixty-four, the most famous tea taster in the
      port, sits dead at her desk with the pen still in her hand. Behind her the **gas fire** hisses, full on and
      unlit. The window is sealed with brown paper. Two clean cups stand on a tray. On the sheet before her she
      has written: "I cannot go on deceiving you all. Forgive me."
    reveals: [tap-open-unlit, died-writing, two-cups, meant-to-die]

  - number: 13
    decision: false
    when: 24 November 1966
    where: The top landing, Canning Street
    text: >-
      The man from the Gas Board unlocks the meter on the landing and frowns. Twenty new shillings lie on top of
      the heap. "Never," says Mrs Pugh. "One a day, that was her rule, and when it ran out she sat in the cold."
      In the attic Colin is crying as he moves the desk. Three **pages** have slid down behind it.
    reveals: [meter-on-landing, one-shilling-a-day, twenty-shillings]

clues:
  - number: 1
    title: Broth
    text: >-
      Maud learns the lesson for life. Whoever wants to help her will have to do it behind her back, and one such
      kindness will do her more harm than any enemy could.
    reveals: [secret-help-harms]
  - number: 2
    title: Contract
    text: >-
      Clause 4 bars her from marrying, and clause 6 from selling a blend. Clause 9 dismisses, without a pension,
      any taster whose nose fails. Only the last will ever cost her a night's sleep.
    reveals: [fitness-clause]
  - number: 3
    title: Chest
    text: >-
      It has lost its label. By smell alone he has named the garden in Sylhet where the leaf grew. Maud would
      have needed three tries. Mr Tice would hire the devil himself, if the devil could taste.
    reveals: [harun-gifted]
  - number: 4
    title: Bottles
    text: >-
      Their labels are mirrored in the tray, and a typist can read backwards. For all that Maud can tell, the
      three bottles hold water. It will never come back.
    reveals: [cheated-test, no-smell]
  - number: 5
    title: Spoon
    text: >-
      Bowl up means buy, bowl down means refuse. Every verdict she has given for eleven years was his, and so is
      the blend. The envelope was her idea. He has twice tried to give it back.
    reveals: [harun-is-nose, wages-shared]
  - number: 6
    title: Cake
    text: >-
      Maud has no cold. Colin has guessed that she can smell nothing at all. He will keep his promise not to tell
      his mother, who would take her in at once, and lie awake thinking of fires and gas taps.
    reveals: [no-smell, colin-knows, family-would-help]
  - number: 7
    title: Meter
    text: >-
      When the shilling runs out the flame dies, but the tap stays open. The next coin brings the gas back,
      whoever drops it in. It does not bring back the flame.
    reveals: [meter-cuts-out]
  - number: 8
    title: Pocket
    text: >-
      He feeds her meter, muffling the clank with his cap. He will do it often from now on, at all hours and
      without a word. Maud will think that she has a very generous meter.
    reveals: [harun-feeds-meter, harun-devoted]
  - number: 9
    title: Parcel
    text: >-
      It holds an electric fire, which is what the debt is for. Colin means to cap the gas pipe for good, then
      wait for his aunt and have it out with her.
    reveals: [colin-protects]
  - number: 10
    title: Envelope
    text: >-
      "Come to tea at six. I mean to put an end to our arrangement, and you shall be the first to hear how."
      Harun has cleared his pigeonhole and his bench, and will not look at either again.
    reveals: [harun-invited]
  - number: 11
    title: Kitbag
    text: >-
      On top of his shirts lie twenty new shillings for her meter, saved one at a time. After twenty-eight years
      it is the only goodbye that he can manage. She need never know.
    reveals: [harun-feeds-meter, harun-devoted, twenty-shillings]
  - number: 12
    title: Gas fire
    text: >-
      A spent match lies in the hearth, next to a plate of crumpets that were toasted and buttered and never
      eaten. Earlier that evening, this fire was burning.
    reveals: [fire-was-lit]
  - number: 13
    title: Pages
    text: >-
      "… and so, ladies and gentlemen, I ask you to raise your cups to Mr Harun Miah, who has been my nose for
      twenty-five years, and to give him my chair." The sheet on the desk was a fair copy of page one.
    reveals: [note-is-speech, harun-is-nose, no-smell]

fates:
  - card: 1A
    points: -1
    text: Everyone eats and nobody speaks of it. Maud concludes that this is how kindness is done.
  - card: 1B
    points: +1
    text: The two women shout, then cry, then fetch bowls. Maud sees that one can say thank you and live.
  - card: 1C
    points: 0
    text: He comes home at a run, and carries it back himself. They go to bed hungry, with their heads held high.
  - card: 2A
    points: -1
    text: Mr Tice has the page retyped and, while he is about it, makes every clause a little stricter.
  - card: 2B
    points: 0
    text: It makes no difference. Maud needs no contract to keep a secret.
  - card: 2C
    points: +2
    text: Nobody can read it and nobody troubles to retype it. One day Maud will have less to be afraid of.
  - card: 3A
    points: +2
    text: Mr Tice opens six more chests, then a bottle of sherry. The firm has two tasters now.
  - card: 3B
    points: -2
    text: The watchman follows it. The steamer sails with a full crew. Maud has lost a friend before she knew his name.
  - card: 3C
    points: 0
    text: He hands it back with a bow, and she finds him work. He fills the kettles for twenty-eight years, and the directors call him Harry.
  - card: 4A
    points: 0
    text: She names all three again, without a slip. He signs her out.
  - card: 4B
    points: +2
    text: He starts again. There is a long silence. Then he sits down on the bed and asks who is at home to look after her.
  - card: 4C
    points: -1
    text: He stops to ask about her spirits. Maud praises the scent, and persuades him that she is perfectly well. It is excellent practice.
  - card: 5A
    points: -1
    text: Mortified, she pays it twice over the next week, and goes without a winter coat.
  - card: 5B
    points: 0
    text: Maud refuses a perfectly good Assam. The directors are sure that she knows best.
  - card: 5C
    points: +1
    text: Maud looks at the "H. M." for a long time. She has a rubber in her hand, and she does not use it.
  - card: 6A
    points: +1
    text: Dot has known her sister's fibs for fifty years. By Christmas the spare room has been papered.
  - card: 6B
    points: -1
    text: The smoke clears, and Colin is no longer sure what he saw. Now nobody in the family has any reason to worry about her.
  - card: 6C
    points: 0
    text: He goes, with the half-crown in his fist, and keeps his word.
  - card: 7A
    points: -1
    text: The nurse is a dear. She comes off duty at all hours, and always with a shilling ready.
  - card: 7B
    points: 0
    text: She was going to take it anyway.
  - card: 7C
    points: +1
    text: Maud never once complains of the cabbage, and what is in her wardrobe is nobody's business but hers.
  - card: 8A
    points: -1
    text: He is delighted to find them, and spends none of them on himself.
  - card: 8B
    points: +2
    text: It is the worst quarrel of their lives. It ends in a treaty, whose first article is that he will always knock.
  - card: 8C
    points: 0
    text: She pastes it down again, and adds a second layer.
  - card: 9A
    points: +1
    text: Maud calls it an impertinence and does not speak to him for a week. She has to admit that the room is warm.
  - card: 9B
    points: 0
    text: The thud brings Mrs Pugh, who takes him for a thief. The parcel goes back to the shop.
  - card: 9C
    points: -1
    text: Colin is bound over to keep away from Canning Street. That makes one visitor fewer.
  - card: 10A
    points: 0
    text: It is still there when the building is sold.
  - card: 10B
    points: -1
    text: The doctor does not open other people's letters. He sends round something to help her sleep.
  - card: 10C
    points: +2
    text: Harun finds it on the bus, reads it twice, and gets off at the next stop to buy a collar.
  - card: 11A
    points: -1
    text: So she has company, and he is not missed. He will not come back from the pier, whatever he hears.
  - card: 11B
    points: +2
    text: >-
      Shillings go ringing down the stairs. "You are four hours late," says Maud from the doorway. Then he smells
      the gas.
  - card: 11C
    points: 0
    text: He hears it out with his eyes shut. He pauses once more on the landing, and goes down feeling a little better.

facts:
  # Why she did not notice the gas
  died-writing: Maud was awake and writing while the room filled with gas.
  head-wound: In 1941 Maud was struck on the head, and afterwards went off food and flowers.
  missed-smoke: Maud sat by a smoking oven and noticed nothing.
  fitness-clause: Maud comes to dread clause 9, which dismisses a taster whose nose fails.
  no-smell:
    text: Maud has lost her sense of smell and hides it.
    follows_from:
      at_least: 3
      of:
        - head-wound
        - missed-smoke
        - fitness-clause
        - [died-writing, gas-came-back]
  cheated-test:
    text: Maud cheated the doctor's test, and so nobody was warned.
    follows_from: [head-wound, no-smell, harun-is-nose]
  secret-is-deadly:
    text: The danger to Maud is not despair, but that she cannot smell gas and nobody watches out for her.
    follows_from:
      - no-smell
      - any:
          - colin-knows
          - [died-writing, gas-came-back]
          - [died-writing, note-is-speech]

  # Harun
  harun-gifted: Harun has a finer nose than Maud.
  harun-goes-first: Harun lifts every lid and lays a spoon before Maud gives her verdict.
  harun-is-nose:
    text: The famous verdicts are Harun's.
    follows_from: [harun-goes-first, harun-gifted, no-smell]
  wages-shared: Maud shares her wages with Harun of her own free will.
  harun-devoted: Harun cares for Maud and spends his own money on her.
  harun-leaving: Harun is about to sail home for good.
  harun-on-landing: Harun stood outside her door on the last night and did not knock.

  # The gas
  tap-open-unlit: The gas fire was found full on and unlit.
  fire-was-lit: The fire had been burning that evening.
  meter-on-landing: Anyone on the landing can reach her coin meter.
  meter-cuts-out: The flame dies when the money runs out, and a new coin brings back only the gas.
  one-shilling-a-day: Maud buys one shilling of gas a day and no more.
  twenty-shillings: Someone put twenty shillings in the meter at once.
  gas-came-back:
    text: The fire went out with its tap open, and then someone fed the meter.
    follows_from:
      - fire-was-lit
      - tap-open-unlit
      - any:
          - meter-cuts-out
          - [harun-feeds-meter, one-shilling-a-day, twenty-shillings]
  takes-nothing: Maud was raised to refuse every gift.
  harun-feeds-meter:
    text: Harun feeds her meter in secret.
    follows_from: [harun-on-landing, meter-on-landing, twenty-shillings, harun-leaving]
  fatal-kindness:
    text: Harun's secret gift of shillings is what killed her.
    follows_from: [harun-feeds-meter, gas-came-back]
  secret-help-harms:
    text: Help given behind Maud's back does her harm.
    follows_from: [fatal-kindness, takes-nothing]

  # The note and the second cup
  two-cups: Maud had laid tea for two.
  paper-against-cold: The window was papered years before, against the draught.
  speaks-tomorrow: Maud was to speak at the firm's dinner the next day.
  note-is-speech:
    text: The note is the opening of a speech that gives Harun his due.
    follows_from: [speaks-tomorrow, harun-is-nose]
  harun-invited:
    text: Maud was waiting for Harun, who never got her invitation.
    follows_from: [two-cups, harun-leaving, note-is-speech]

  # Colin
  colin-at-pipe: Colin went to her gas pipe with a spanner.
  colin-knows: Colin knows her secret and is afraid for her.
  colin-protects:
    text: Colin wants to make her room safe.
    follows_from: [colin-at-pipe, colin-knows]
  family-would-help:
    text: Maud's family would look after her, if they were let.
    follows_from: [colin-protects, missed-smoke]

  # Red herrings
  meant-to-die:
    text: Maud sealed the room and took her own life.
    refuted_by: [note-is-speech, paper-against-cold, gas-came-back]
  blackmail:
    text: Harun is blackmailing Maud.
    refuted_by: [wages-shared, harun-devoted, harun-invited]
  colin-did-it:
    text: Colin tampered with the gas to get his inheritance.
    refuted_by: [colin-protects, fatal-kindness]

endings:
  - max: -1
    text: Maud dies in a colder room, and it is three days before anyone asks after her. There was only one cup on the tray.
  - min: 0
    max: 3
    text: Nothing that mattered has moved. Maud dies at her desk, and a ship leaves the Mersey on the morning tide.
  - min: 4
    max: 6
    text: On the pier Harun turns back, an hour too late. That night he reads her speech to the firm himself.
  - min: 7
    max: 9
    saved: true
    text: A chair goes through the papered window. Maud wakes in the Infirmary and asks, crossly, who is paying for the glass.
  - min: 10
    max: 12
    saved: true
    text: Maud gives her speech. In the silence one pair of hands begins to clap. The ship sails with an empty berth.
  - min: 13
    saved: true
    text: Miah & Ferriby, Tea Merchants, opens in the spring. He does the tasting, she does the arguing. Both cups get used.

solutions:
  - title: The nose
    text: >-
      Maud Ferriby had two things from her childhood: a marvellous nose, and a horror of owing anybody anything.
      The first made her a tea taster. In May 1941 a falling slate took it away for good.


      Under clause 9 of her contract she would have lost her post and her pension, so she cheated the doctor's
      test and went back to work. She could not smell tea, or lilac, or a burning cake. Nor could she smell gas.
      Only her nephew Colin ever guessed. He gave his word at twelve and kept it, and when at last he came with a
      spanner and an electric fire, he was thrown out as a thief.
  - title: The spoon
    text: >-
      Harun Miah grew up on a tea garden in Sylhet and had a better nose than Maud's had ever been. She hid him
      when he ran from his ship, and he saved her when she came back from the Infirmary. For twenty-five years
      he walked ahead of her down the bench and told her, by the lie of a spoon, what to say.


      Nobody was blackmailing anybody. Maud gave him half her wages because she thought them his, and that is
      why the best-known taster in Liverpool lived in an attic, papered her window and bought one shilling of
      gas a day. He could not make her take a penny back. So he took to feeding her meter on his way out.
  - title: The second cup
    text: >-
      At fifty-nine, still the kettle man, Harun booked his passage home. Maud decided that she would rather lose
      her name than her friend. She would tell the whole firm at its centenary dinner and ask them to give him
      her chair. Expecting to be dismissed, she cleared her desk.


      She wrote asking him to tea, to hear the speech first. The letter went to a pigeonhole that he had already
      emptied. She laid two cups, toasted crumpets and waited. At last she sat down, with her back to the fire,
      to make a fair copy. It began: "I cannot go on deceiving you all."
  - title: Twenty shillings
    text: >-
      Shortly before ten the day's shilling ran out. The flame died, and the tap stayed open. Maud, in her
      overcoat, with the wireless on, did not look round.


      Then Harun came up the stairs to say goodbye, and found that he could not. He did the only thing that she
      had never been able to refuse, because she had never known of it. He put twenty shillings in the meter,
      one by one, under his cap, and went down to his ship thinking that she would be warm until December.


      Anyone else in the city would have smelled it within a minute. Any knock on that door would have saved her.

instructions:
  - title: Before you begin
    text: >-
      A woman has died who need not have. Together you may step into nine moments of her life and nudge one
      small thing in each. You win or lose as a group, and you can play this case only once, so read no card
      until you are told to.


      The case deals with a death by gas, which at first looks like suicide.
  - title: Lay the table
    text: >-
      Lay the 13 story cards face down in a row, in order, so that you can see when and where each takes place.
      Put each clue face down under its story. Keep the fates in a face-down pile, with the 9 time cards and
      4 magnifiers beside it. Leave the solution in the box.


      Now turn up story 12 and its clue and read both aloud. They cost nothing.
  - title: Visit a moment
    text: >-
      Talk over where to go. If you cannot agree, the player whose turn it is has the last word. Give up one
      time card, turn up any face-down story and read it aloud. You may travel back and forth as you please.


      The word in **bold** is the title of that story's clue. Once in a turn you may give up a magnifier to
      read the clue of any story that is face up. There are far more clues than magnifiers.
  - title: Change one thing
    text: >-
      If the story offers A, B and C, choose one and turn up the fate with that number and letter. Leave the
      other two unseen. A plus means that you have moved Maud towards safety, a minus that you have made things
      worse, and 0 that her life runs as it did.


      All your changes take effect together at the end, so every story you visit still shows what first
      happened. The kindest-looking choice is not always the one that helps.
  - title: When time runs out
    text: >-
      The game ends with the turn in which you give up your last time card. Before you count, try to agree on
      three answers. How did the gas come to be on? Why did Maud stay in her chair? Whom was the second cup for?


      Then add up your fates and read the ending for that score. With 7 or more, Maud lives. Last of all, read
      the solution.
