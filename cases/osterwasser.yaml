# yaml-language-server: $schema=../schemas/case.schema.json
# This case is model-written and has not been played by people.
# Dieser Fall wurde von einem Modell geschrieben und noch nicht von Menschen gespielt.
# It uses the nested layout (each story carries its clue and fates) and every kind of counted special rule.
format: 1
title: Osterwasser
language: de
notes: >-
  Drei Fragen tragen den Fall: Warum irrte Alma sich um eine Stunde, was wollte sie im Tunnel, und für wen?
  Die Antwort auf die dritte erklärt die beiden anderen. Der Ort und alle Personen sind erfunden.
time_cards: 9
magnifiers: 4

targets:
  guessing: {min: 3, max: 15}
  attentive: {min: 40, max: 75}
  every_route: {min: 45, max: 90}

people:
  Alma: {born: 2. Februar 1909, died: 6. April 1980}
  Veit: {born: 1906}
  Gesine: {born: 1957}

stories:
  - number: 1
    when: Mittwoch nach Ostern 1917
    where: Eine Kammer in Erlenrode
    text: >-
      Vor Sonnenaufgang muss man das Osterwasser schöpfen, drüben an der Quelle hinterm Berg, und kein Wort darf
      man dabei sprechen. Alma, acht Jahre alt, hat es für die kranke Mutter geholt und auf dem Heimweg den Küster
      gegrüßt. Jetzt ist der Spiegel verhängt. Im Flur sucht der Doktor seinen Hut. Die Großmutter gießt den
      **Krug** in den Hof. „Plapperwasser“, sagt sie und sieht das Kind an.
    reveals:
      brauch:
        - Vor Sonnenaufgang muss man das Osterwasser schöpfen, drüben an der Quelle hinterm Berg
        - für die kranke Mutter geholt
    needs: glaubt-ans-wasser
    clue:
      title: Krug
      text: >-
        Es war die Schwindsucht, kein Wasser hätte geholfen. Der Doktor weiß das, doch dem Kind sagt es keiner.
        Noch mit siebzig glaubt Alma, sie hätte nur schweigen müssen.
      reveals:
        glaubt-ans-wasser: Noch mit siebzig glaubt Alma, sie hätte nur schweigen müssen
    options:
      A:
        text: Legt den Hut des Doktors auf die Fensterbank zum Hof.
        fate:
          points: +1
          text: Er hört jedes Wort und wird sehr laut. Dann erklärt er Alma, was eine Lunge ist und wann man den Arzt holt.
      B:
        text: Schiebt das Myrtenstöckchen der Mutter unter den Wasserstrahl.
        fate:
          points: -1
          text: Im Sommer blüht es zum ersten Mal. Nun zweifelt Alma nie wieder.
      C:
        text: Zieht das Tuch vom Spiegel, als die Großmutter daran vorbeigeht.
        fate: 0

  - number: 2
    when: 16. September 1934, Kirchweih
    where: Bahnwärterhaus Posten 14
    text: >-
      Drei Monate sind sie verheiratet. Veit sitzt auf der Schwelle, raucht seinen Krüllschnitt und schnitzt einen
      Zaunkönig; etwas anderes als Vögel schnitzt er nie. Als Alma seine Sonntagsjacke ausbürstet, fällt ein
      **Prospekt** heraus: Weizen bis zum Himmel, „Kanada braucht Männer“. Die Mutter tot, der Vater auf und
      davon, und nun er.
      Nichts fürchtet sie mehr, als verlassen zu werden. Sie öffnet die Herdklappe.
    reveals:
      veit-schnitzt: etwas anderes als Vögel schnitzt er nie
      veit-raucht: raucht seinen Krüllschnitt
      angst-allein: Nichts fürchtet sie mehr, als verlassen zu werden
    needs: [nie-ohne-sie, jemand-im-haus]
    clue:
      title: Prospekt
      text: >-
        Auf der Rückseite hat Veit gerechnet: „Überfahrt für zwei. Nur wenn A. mag.“ Sie dreht das Blatt nicht um.
        Fortan glaubt sie, er ginge ohne sie, sobald ihm eine Tür offen steht.
      reveals:
        nie-ohne-sie: Überfahrt für zwei. Nur wenn A. mag
    options:
      A:
        text: Stellt Veits halb fertigen Zaunkönig auf den Rand des Herdes.
        fate:
          points: 0
          text: Sie rettet den Vogel und verbrennt das Blatt. Veit sucht es nicht einmal. Alma hält das für Verstellung.
      B:
        text: Lasst den Abendzug pfeifen, gerade als Veit zu ihr hereinsieht.
        fate:
          points: -2
          text: Er schwärmt eine Stunde lang von der Ferne. In der Nacht schließt Alma zum ersten Mal die Haustür ab und zieht den Schlüssel.
      C:
        text: Weht ihr das Blatt aus der Hand, mit dem Weizen nach unten.
        fate:
          points: +3
          text: >-
            Hinten steht „Überfahrt für zwei“. Sie muss sich setzen. Nach Kanada fahren sie nie, aber das Blatt
            kommt ins Gesangbuch.
          bonuses:
            # A bonus that named one fate of a story would tell players what to choose there.
            - {points: -1, unless: [11A, 11B, 11C]}

  - number: 3
    when: 27. März 1945, nachts
    where: Vor dem Erlbergtunnel
    text: >-
      Das halbe Dorf hockt im Tunnel, als der Munitionszug gemeldet wird, ohne Licht und ohne Halt. Veit, seit
      einer Woche über den Urlaub, rennt zur **Weiche** und wirft sie herum. Der Zug schießt ins Steinbruchgleis,
      dann wird der Himmel weiß. Gelber Rauch wälzt sich über den Bahndamm. Von Veit Rehbein wird man nur die
      Mütze finden; sein Name kommt aufs Kriegerdenkmal.
    reveals:
      keine-leiche: Von Veit Rehbein wird man nur die Mütze finden
    needs: [niemand-starb, veit-fuehlt-schuld, veit-im-haus]
    clue:
      title: Weiche
      text: >-
        Lokführer und Heizer sind abgesprungen und liegen unverletzt hinter dem Rauch. Der Mann, der vom
        Weichenhebel davonkriecht, sieht sie nicht. Er hält sich für ihren Mörder, und Alma wird ihn unterm Dach verstecken.
      reveals:
        niemand-starb: Lokführer und Heizer sind abgesprungen und liegen unverletzt hinter dem Rauch
        veit-ueberlebte: Der Mann, der vom Weichenhebel davonkriecht
        veit-fuehlt-schuld: Er hält sich für ihren Mörder
        jemand-im-haus: Alma wird ihn unterm Dach verstecken
    options:
      A:
        text: Weht die Mütze vom Bahndamm hinunter in den Bach.
        fate:
          points: -1
          text: Nun sucht die Feldgendarmerie nach ihm. Alma weint nicht. Sie trägt nachts eine Matratze auf den Dachboden.
          reveals:
            jemand-im-haus: Sie trägt nachts eine Matratze auf den Dachboden
      B:
        text: Weht den Rauch vom Bahndamm hinüber in den Wald.
        fate:
          points: +2
          text: >-
            Drüben stehen Lokführer und Heizer auf und klopfen sich die Hosen ab. Jemand an der Weiche hat es
            gesehen, wenn er auch seinen Augen nicht traut.
          bonuses:
            - {points: -1, unless: [4A, 4B, 4C]}
      C:
        text: Weht Veits Urlaubsschein in den Tunnel, Alma vor die Füße.
        fate:
          points: 0
          text: Sie steckt ihn ein. Das Datum kennt sie längst.

  - number: 4
    when: 8. Juni 1951, mittags
    where: An der Schranke
    text: >-
      Ein Fremder im Ledermantel lehnt sein Motorrad an den Zaun. Ob hier ein gewisser Rehbein gewohnt habe, fragt
      er leise, es gehe um die Sache mit dem Munitionszug. Er nestelt am Schloss seiner **Aktentasche**. Alma hat
      Mehl an den Armen und ist ebenso weiß im Gesicht. Sie zieht ihn ein Stück vom Haus fort. Es ist heiß, alle
      Fenster stehen offen, sogar die Dachluke.
    reveals:
      veit-gesucht:
        - Ein Fremder im Ledermantel
        - es gehe um die Sache mit dem Munitionszug
    needs: [niemand-starb, veit-im-haus]
    clue:
      title: Aktentasche
      text: >-
        Kirschwasser und eine Dankesurkunde. Der Fremde ist kein Polizist, sondern der Heizer von damals. Keiner
        kam um, und er will es der Witwe endlich sagen. Er könnte jede Lok überbrüllen, doch Alma legt den Finger an den Mund.
      reveals:
        niemand-starb: Keiner kam um
    options:
      A:
        text: Schickt einen Güterzug vorbei, während der Fremde spricht.
        fate:
          points: +2
          text: „… UND ALLE AM LEBEN!“, brüllt er in die plötzliche Stille. Hinter der Dachluke fällt ein Schnitzmesser zu Boden.
      B:
        text: Lasst das Schloss der Aktentasche zu früh aufspringen.
        fate:
          points: 0
          text: Alma liest, was obenauf liegt, und schiebt es unter die Schürze. Im Haus hat niemand etwas gehört.
      C:
        text: Schiebt den Riegel vom Gänsestall zurück, gleich neben dem Motorrad.
        tempted_by: veit-gesucht
        fate:
          points: -1
          text: Er flucht, dass man es bis unters Dach hört, und droht, er komme wieder. Ihr müsst ihm lange den Weg verlegen.
          time_cards: -1

  - number: 5
    when: 26. März 1957
    where: Die Küche von Posten 14
    text: >-
      Eben hat der Sprecher das Programm für morgen verlesen, da zieht Alma den Stecker. Noch am Vormittag bestellt
      sie die Zeitung ab und winkt den Trödler samt Karren heran. Das **Radio** ist fast neu, sie hat zwei Jahre
      darauf gespart. Wo es stand, bleibt ein helles Viereck auf der Tapete. „Mir kommt nichts mehr von draußen
      ins Haus“, sagt sie. Der Trödler zählt sein Geld und wiegt den Kopf.
    reveals:
      keine-nachrichten: Mir kommt nichts mehr von draußen ins Haus
    needs:
      any:
        - sommerzeit-verpasst
        - [alma-luegt, veit-im-haus]
    clue:
      title: Radio
      text: >-
        Ein Draht führt vom Gerät durch die Decke zu einem Kopfhörer. Angekündigt war: „Die Nacht am Erlberg, in
        der niemand starb“. Wer da oben mithört, soll das nicht erfahren.
      reveals:
        jemand-im-haus: Wer da oben mithört
        niemand-starb: Die Nacht am Erlberg, in der niemand starb
        alma-luegt: soll das nicht erfahren
    options:
      A:
        text: Steckt dem Trödler einen Geldschein mehr in die Börse.
        ruled_out_by: sommerzeit-verpasst
        fate:
          points: 0
          text: Er zahlt gut. Von dem Geld kauft sie Tabak und lange Männerunterhosen.
          reveals:
            kauft-fuer-zwei: kauft sie Tabak und lange Männerunterhosen
      B:
        text: Lockert am Karren des Trödlers ein Rad, ehe er auflädt.
        fate:
          points: +1
          text: Er will nächste Woche wiederkommen. Tags darauf muss Alma an die Schranke. Als sie zurückkommt, ist das Gehäuse warm. Das Radio bleibt.
      C:
        text: Zieht auf dem Karren des Trödlers die Plane von einem Grammophon.
        tempted_by: verwirrt
        fate:
          points: -1
          text: Sie tauscht. Drei Platten, dreiundzwanzig Jahre lang. Nun hört sie es nicht einmal mehr, wenn jemand klopft.

  - number: 6
    when: 4. August 1966, Ferien
    where: Hinter dem Bahnwärterhaus
    text: >-
      Gesine, neun Jahre alt, schient im Brombeergestrüpp ihrer Puppe das Bein, obwohl es bei der Witwe Rehbein
      spuken soll. Da plumpst etwas neben ihr ins Gras: ein **Zaunkönig** aus Lindenholz, noch hell und mit einem
      Span am Schnabel. Sie blinzelt zum Dach hinauf. Vorn bei den Bohnen richtet Alma sich auf, wischt die Hände
      ab und kommt mit langen Schritten ums Haus.
    reveals:
      frischer-vogel: noch hell und mit einem Span am Schnabel
    needs: [jemand-im-haus, gesine-hilft]
    clue:
      title: Zaunkönig
      text: >-
        Wer ihn aus der Luke warf, hat seit einundzwanzig Jahren mit niemandem gesprochen als mit Alma. Das Kind
        kann ein Geheimnis hüten und wird einmal Gemeindeschwester in Erlenrode.
      reveals:
        jemand-im-haus: Wer ihn aus der Luke warf
        gast-seit-1945: seit einundzwanzig Jahren
        gesine-hilft: kann ein Geheimnis hüten und wird einmal Gemeindeschwester
    options:
      A:
        text: Lasst im Gestrüpp einen echten Zaunkönig auffliegen.
        fate:
          points: 0
          text: Gesine sieht ihm nach und nicht mehr zum Dach. Schon ist Alma da und schickt sie heim.
      B:
        text: Lasst die Dachluke einmal laut im Wind schlagen.
        fate:
          points: -1
          text: Alma nagelt sie noch am Abend zu. Von nun an wird es dort oben feucht, und nachts hustet es.
          reveals:
            jemand-im-haus: wird es dort oben feucht, und nachts hustet es
      C:
        text: Haltet Alma mit einer Bohnenranke am Holzschuh auf.
        fate:
          points: +1
          text: Gesine hat Zeit zu winken, und eine Hand winkt zurück. Sie verrät nichts, aber von nun an sieht sie genau hin.
          magnifiers: +1

  - number: 7
    when: 31. Mai 1974, letzter Dienst
    where: Posten 14
    text: >-
      Die Schranke senkt sich jetzt von selbst. Alma darf wohnen bleiben. Zum Abschied fragt der Bahnmeister sie
      den Fahrplan ab, und sie weiß jeden Zug auf die Minute: „Sonntags der erste um sechs Uhr zwanzig, vorher
      rührt sich nichts.“ Man klatscht. Auf dem Tisch steht ein Präsentkorb, und an der Wand setzt ein Monteur den
      Schraubenzieher an den alten **Fernsprecher**.
    reveals:
      fahrplan-im-kopf:
        - sie weiß jeden Zug auf die Minute
        - Sonntags der erste um sechs Uhr zwanzig
    needs:
      - leitung-meldet
      - uhr-eine-stunde-zurueck
    clue:
      title: Fernsprecher
      text: >-
        Jeden Abend sagt der Fahrdienstleiter allen Posten die Änderungen und die Bahnzeit an. Es ist die einzige
        Stimme, auf die Alma hört. Ihre Taschenuhr musste sie noch nie um eine Minute nachstellen.
      reveals:
        leitung-meldet: sagt der Fahrdienstleiter allen Posten die Änderungen und die Bahnzeit an
        uhr-geht-genau: Ihre Taschenuhr musste sie noch nie um eine Minute nachstellen
    options:
      A:
        text: Schenkt dem Monteur immer wieder vom Sekt nach.
        fate:
          points: +1
          text: Er vergisst seine Arbeit, der Apparat bleibt hängen. Alma hebt weiter jeden Abend ab, nur um zu hören, ob die Jungen es richtig machen.
          time_cards: +1
      B:
        text: Legt eine Quarzuhr zuunterst in den Präsentkorb.
        tempted_by: verwirrt
        ruled_out_by: uhr-geht-genau
        fate:
          points: -1
          text: Nun hat sie zwei Uhren, die auf die Sekunde übereinstimmen. Nichts wird sie je wieder zweifeln lassen.
      C:
        text: Lasst den Bahnmeister sein neues Kursbuch auf dem Tisch vergessen.
        fate:
          points: 0
          text: Am Abend kann sie es auswendig. Der erste Zug am Sonntag geht noch immer um sechs Uhr zwanzig.

  - number: 8
    when: 21. Oktober 1977
    where: Der Laden von Erlenrode
    text: >-
      Neben der Waage hängt das Fahndungsplakat, sechzehn junge Gesichter. Alma legt auf den Tresen,
      was sie immer kauft: zwei Koteletts, Rasierklingen, ein Päckchen **Tabak**. Die Krämerin blickt vom Plakat
      zu den Klingen. So ein einsames Haus, und immer die Läden zu! Sie holt Luft, um vor allen Leuten zu fragen,
      für wen das eigentlich sei.
    reveals:
      kauft-fuer-zwei: zwei Koteletts, Rasierklingen, ein Päckchen Tabak
      terroristen: Die Krämerin blickt vom Plakat zu den Klingen
    needs:
      - laden-letzter-draht
      - any: [sommerzeit-verpasst, keine-nachrichten, veit-im-haus]
    clue:
      title: Tabak
      text: >-
        Krüllschnitt, jede Woche, seit dem Krieg. Der Laden ist der letzte Ort, an dem Alma noch Neuigkeiten
        aufschnappt. Eine Frage zu viel, und sie lässt sich die Ware fortan an den Zaun stellen.
      reveals:
        laden-letzter-draht:
          - der letzte Ort, an dem Alma noch Neuigkeiten aufschnappt
          - Eine Frage zu viel
        gast-seit-1945: seit dem Krieg
        kauft-kruellschnitt: Krüllschnitt, jede Woche
    options:
      A:
        text: Lasst das Plakat neben das Telefon fallen, die Rufnummer nach oben.
        tempted_by: terroristen
        fate:
          points: -2
          text: Die Krämerin ruft an. Zwölf Mann durchwühlen das Haus und übersehen die Klappe über dem Schrank. Alma verwischt danach jede Spur.
          magnifiers: -1
      B:
        text: Lasst die Rasierklingen vom Tresen unter die Kundschaft fallen.
        tempted_by: verwirrt
        fate:
          points: 0
          text: „Die sind für meinen Mann“, sagt Alma, ehe sie sich besinnt. Die Leute tippen sich an die Stirn. Sie kommt nie wieder.
          reveals:
            redet-von-veit: Die sind für meinen Mann
      C:
        text: Lasst die Erbsendosen vom Stapel in den Gang fallen.
        fate:
          points: +2
          text: Die Frage ist vergessen. Alma hilft beim Aufsammeln und erfährt nebenbei alles, was es Neues gibt. Nächsten Freitag ist sie wieder da.

  - number: 9
    when: 12. November 1979, abends
    where: Der Gemeinderat, im „Hirschen“
    text: >-
      Viertausend Mark sind übrig, und die Luft ist zum Schneiden. Der Schützenverein will ein Festzelt. Der
      Lehrer will einen Zaun samt Bahntor vor dem Tunnel, wegen der alten Rehbein, die ja nicht mehr ganz richtig
      sei. Und der Förster erinnert an den **Steg**, den das Hochwasser geholt hat, obwohl der nur zu einer Quelle
      führte, zu der kein Mensch mehr geht. Man lost es aus.
    reveals:
      steg-fehlt: den Steg, den das Hochwasser geholt hat
    needs: holte-osterwasser
    clue:
      title: Steg
      text: >-
        Ohne ihn kommt man von Posten 14 nur noch durch den Tunnel zur Quelle, aus der man früher in der Osterfrühe
        Wasser für die Kranken holte. Für jedes Bahntor hat Alma noch den Vierkant.
      reveals:
        tunnel-fuehrt-zur-quelle: nur noch durch den Tunnel zur Quelle
        brauch: in der Osterfrühe Wasser für die Kranken holte
        hat-vierkant: Für jedes Bahntor hat Alma noch den Vierkant
    options:
      A:
        text: Spielt dem Bürgermeister das Los des Försters zu.
        fate:
          points: +1
          text: >-
            Im März liegen die neuen Bohlen, und Alma erprobt sie. „Wegen des Osterwassers“, sagt sie zum Förster.
            „Sonst hätte ich durch den Tunnel gemusst.“
          reveals:
            holte-osterwasser:
              - Wegen des Osterwassers
              - Sonst hätte ich durch den Tunnel gemusst
      B:
        text: Spielt dem Bürgermeister das Los des Lehrers zu.
        tempted_by: verwirrt
        ruled_out_by: hat-vierkant
        fate:
          points: -1
          text: Das Tor hält Alma keine Minute auf. Es hält nur jeden auf, der ihr nachlaufen will.
      C:
        text: Spielt dem Bürgermeister das Los der Schützen zu.
        fate:
          points: 0
          text: Es wird ein sehr schönes Zelt.

  - number: 10
    when: 3. April 1980, Gründonnerstag
    where: Die Haustür von Posten 14
    text: >-
      Schwester Gesine radelt mit einem Packen **Handzettel** zu allen Alten der Gemeinde. Alma öffnet nur
      handbreit. Was man gegen Fieber tue, will sie wissen, wenn es beim Atmen rasselt; sie frage bloß so. Sie
      selbst ist kerngesund. Über ihnen knarrt eine Diele. „Der Marder“, sagt Alma. Gesine hat noch elf Häuser
      vor sich, und es fängt an zu regnen.
    reveals:
      fragt-nach-fieber:
        - Was man gegen Fieber tue, will sie wissen
        - Sie selbst ist kerngesund
      diele-knarrt: Über ihnen knarrt eine Diele
    needs: sommerzeit-verpasst
    clue:
      title: Handzettel
      text: >-
        „In der Nacht zum Ostersonntag werden die Uhren eine Stunde vorgestellt, zum ersten Mal seit 1949. Auch
        die Bahn fährt nach Sommerzeit.“ Gedrucktes steckt Alma ungelesen in den Herd. Zuhören muss sie.
      reveals:
        sommerzeit-beginnt: werden die Uhren eine Stunde vorgestellt
    options:
      A:
        text: Weht einen Zettel durch den Türspalt bis auf den Küchentisch.
        ruled_out_by: keine-nachrichten
        fate: 0
      B:
        text: Lasst den Regen alle Zettel aufweichen, bis keiner mehr lesbar ist.
        fate:
          points: +2
          text: Gesine muss es ausrichten. „Und der Sechs-Uhr-zwanzig?“, fragt Alma scharf. Sie lässt es sich zweimal erklären und nennt es groben Unfug.
      C:
        text: Mischt ein Foto vom neuen Pflegeheim zuoberst unter die Zettel.
        tempted_by: verwirrt
        fate:
          points: -2
          text: Die Tür knallt zu. „Und wer soll ihn dann pflegen?“, hört Gesine es drinnen schluchzen.
          reveals:
            kranker-im-haus: Und wer soll ihn dann pflegen

  - number: 11
    when: 5. April 1980, Karsamstagnacht
    where: Die Küche von Posten 14
    text: >-
      Alma scheuert den Krug ihrer Großmutter mit Sand und stellt den Wecker auf halb fünf. Auf einem Tablett
      dampft Lindenblütentee. Aus dem Boden der Mehllade zieht sie ein vergilbtes **Papier**, streicht es glatt
      und hält es lange über das Tablett, dann über den Herd. „Wenn es hilft, sag ich es dir“, flüstert sie.
      „Diesmal bestimmt.“
    reveals:
      krug-bereit: scheuert den Krug ihrer Großmutter mit Sand und stellt den Wecker
    needs:
      - alma-luegt
      - any: [veit-im-haus, kranker-im-haus]
    clue:
      title: Papier
      text: >-
        Eine Urkunde von 1951: „Veit Rehbein zum Gedenken. Durch seine Tat kam kein Mensch zu Schaden.“ Seit
        neunundzwanzig Jahren versteckt Alma sie vor dem einen Menschen, den sie am meisten angeht.
      reveals:
        niemand-starb: Durch seine Tat kam kein Mensch zu Schaden
        alma-luegt: versteckt Alma sie vor dem einen Menschen, den sie am meisten angeht
    options:
      A:
        text: Lasst das Papier hinter die Herdklappe rutschen.
        tempted_by: veit-gesucht
        fate:
          points: -1
          text: Nun könnte sie es nicht einmal mehr beweisen. „Schlaf, Veit“, ruft sie hinauf. „Morgen wird alles gut.“
          reveals:
            veit-im-haus: Schlaf, Veit, ruft sie hinauf
      B:
        text: Lasst das Papier auf das Tablett rutschen, unter die Tasse.
        fate:
          points: +2
          text: >-
            Oben bleibt es sehr lange still. Dann sagt eine heisere Stimme: „Alma. Hol den Doktor.
            Über das andere reden wir.“
      C:
        text: Lasst das Papier in den frisch gescheuerten Krug rutschen.
        fate:
          points: 0
          text: Am Morgen schüttelt sie es heraus und legt es zurück unter das Mehl.

  - number: 12
    death: true
    when: 6. April 1980, Ostersonntag, im Morgengrauen
    where: Der Erlbergtunnel
    text: >-
      Der Frühzug fährt pünktlich um sechs Uhr zwanzig ein. Im Licht der Lampen geht eine alte Frau zwischen den
      Schienen, ohne Eile, etwas Bauchiges im Arm. Sie schreit nicht. Alma Rehbein, einundsiebzig, Kriegerwitwe,
      hat an dieser Strecke ein Leben lang die Schranke bedient. Im Schotter liegen Tonscherben und ihre
      **Taschenuhr**. Sie sei schon lange wirr gewesen, heißt es im Dorf.
    reveals:
      scherben:
        - etwas Bauchiges im Arm
        - Im Schotter liegen Tonscherben
      verwirrt: Sie sei schon lange wirr gewesen
    clue:
      title: Taschenuhr
      text: >-
        Eine Dienstuhr der Reichsbahn, blank geputzt und am Abend aufgezogen. Beim Aufprall ist sie stehen
        geblieben. Sie zeigt zwanzig nach fünf.
      reveals:
        uhr-eine-stunde-zurueck: Sie zeigt zwanzig nach fünf

  - number: 13
    decision: false
    when: 7. April 1980, Ostermontag
    where: Posten 14
    text: >-
      Schwester Gesine kommt, um ein Kleid für den Sarg zu holen. Im Spülstein stehen zwei Teller. Über dem
      Schrank entdeckt sie eine Klappe und steigt hinauf. Auf allen Balken sitzen hölzerne **Vögel**, es müssen
      Tausende sein. Darunter liegt ein weißbärtiger Mann, glühend vor Fieber, und streckt ihr die Handgelenke
      hin. „Ich bin der, den Sie suchen“, sagt er. „Wo bleibt denn meine Frau?“
    reveals:
      veit-im-haus: Wo bleibt denn meine Frau
      jemand-im-haus: Darunter liegt ein weißbärtiger Mann
      kranker-im-haus: glühend vor Fieber
      veit-fuehlt-schuld: streckt ihr die Handgelenke hin
    clue:
      title: Vögel
      text: >-
        Es sind lauter Paare, eines für jede Woche dort oben. Die Klappe hat kein Schloss und hatte nie eines. „Fortgehen?“,
        sagt Veit. „Wohin denn, ohne sie?“
      reveals:
        nie-ohne-sie: Wohin denn, ohne sie

facts:
  # Die Stunde
  uhr-eine-stunde-zurueck: Almas Uhr zeigte eine Stunde weniger als die Uhr der Bahn.
  uhr-geht-genau: Almas Uhr geht auf die Minute genau.
  fahrplan-im-kopf: Alma kennt jeden Zug und weiß, dass sonntags vor 6.20 Uhr keiner fährt.
  keine-nachrichten: Alma lässt weder Radio noch Gedrucktes ins Haus.
  leitung-meldet: Über den Fernsprecher erfuhr Alma jede Änderung und die Bahnzeit.
  laden-letzter-draht: Im Laden hört Alma ihre letzten Neuigkeiten, solange man sie nicht ausfragt.
  sommerzeit-beginnt: In der Nacht zum Ostersonntag 1980 wurden die Uhren vorgestellt.
  sommerzeit-verpasst:
    text: Alma wusste nichts von der Sommerzeit und glaubte, der Zug käme erst in einer Stunde.
    follows_from:
      - uhr-eine-stunde-zurueck
      - any:
          - sommerzeit-beginnt
          - [uhr-geht-genau, fahrplan-im-kopf, keine-nachrichten]

  # Das Wasser
  brauch: Osterwasser für Kranke holt man in der Osterfrühe von der Quelle hinterm Berg.
  glaubt-ans-wasser: Alma glaubt ihr Leben lang, Osterwasser hätte die Mutter gerettet.
  scherben: Alma trug ein Tongefäß durch den Tunnel.
  krug-bereit: Am Vorabend stellte Alma den alten Krug und den Wecker bereit.
  steg-fehlt: Der Steg zur Quelle ist seit dem Hochwasser fort.
  tunnel-fuehrt-zur-quelle: Ohne den Steg führt nur der Tunnel zur Quelle.
  hat-vierkant: Alma kann jedes Bahntor öffnen.
  holte-osterwasser:
    text: Alma war im Tunnel, weil sie Osterwasser holen wollte.
    follows_from:
      - scherben
      - brauch
      - any:
          - tunnel-fuehrt-zur-quelle
          - [steg-fehlt, krug-bereit]

  # Der Dachboden
  kauft-fuer-zwei: Alma kauft ein, als lebte ein Mann bei ihr.
  frischer-vogel: 1966 fiel ein frisch geschnitzter Vogel von Almas Dach.
  diele-knarrt: Über Alma knarrt eine Diele, obwohl sie allein lebt.
  jemand-im-haus:
    text: Auf Almas Dachboden lebt jemand.
    follows_from:
      at_least: 2
      of: [kauft-fuer-zwei, frischer-vogel, diele-knarrt]
  fragt-nach-fieber: Die gesunde Alma fragt nach Mitteln gegen Fieber.
  kranker-im-haus:
    text: Alma pflegt heimlich einen Schwerkranken.
    follows_from: [fragt-nach-fieber, jemand-im-haus]
  gesine-hilft: Gesine wird Gemeindeschwester und meint es gut mit Alma.

  # Veit
  veit-schnitzt: Veit schnitzt Vögel.
  veit-raucht: Veit raucht Krüllschnitt.
  kauft-kruellschnitt: Alma kauft jede Woche Krüllschnitt.
  gast-seit-1945: Almas Geheimnis reicht bis zum Kriegsende zurück.
  keine-leiche: Von Veit wurde nur die Mütze gefunden.
  redet-von-veit: Alma spricht von ihrem Mann, als lebte er.
  veit-ueberlebte: Veit hat die Explosion überlebt.
  veit-im-haus:
    text: Der Mann auf dem Dachboden ist der totgesagte Veit.
    follows_from:
      - jemand-im-haus
      - any:
          - veit-ueberlebte
          - redet-von-veit
          - [veit-schnitzt, frischer-vogel]
          - [veit-raucht, kauft-kruellschnitt]
          - [keine-leiche, gast-seit-1945]
  niemand-starb: Beim Unglück von 1945 kam niemand ums Leben.
  veit-fuehlt-schuld: Veit hält sich seit 1945 für einen Verbrecher.
  angst-allein: Alma fürchtet nichts so sehr, wie verlassen zu werden.
  alma-luegt:
    text: Alma hält vor jemandem geheim, dass 1945 niemand starb.
    follows_from: [veit-im-haus, niemand-starb, angst-allein, keine-nachrichten]
  nie-ohne-sie: Veit wäre nie ohne Alma fortgegangen.

  # Falsche Fährten
  verwirrt:
    text: Alma war verwirrt und wusste nicht mehr, was sie tat.
    refuted_by: [sommerzeit-verpasst, holte-osterwasser, veit-im-haus]
  veit-gesucht:
    text: Die Polizei ermittelt wegen des Munitionszugs gegen Veit.
    refuted_by: [niemand-starb]
  terroristen:
    text: Alma versteckt gesuchte Terroristen.
    refuted_by: [gast-seit-1945, veit-im-haus]

endings:
  - max: -1
    text: Alma stirbt im Tunnel, und niemand steigt auf den Dachboden. Erst beim Abriss findet man die Vögel.
  - min: 0
    max: 3
    text: Der Frühzug ist pünktlich. Veit überlebt das Fieber und erfährt die Wahrheit von Fremden.
  - min: 4
    max: 6
    text: Alma hört die Schienen singen und läuft. Bis zur Nische fehlen drei Schritte. In ihrer Schürze steckt ein Brief an Veit.
  - min: 7
    max: 9
    saved: true
    text: Der Zug reißt ihr nur den Krug aus dem Arm. Alma flucht, so laut sie kann, und geht den Doktor holen.
  - min: 10
    max: 12
    saved: true
    text: Um sechs Uhr zwanzig sitzt Alma im Krankenwagen und hält eine Hand. Verziehen hat er ihr noch nicht. Los lässt er auch nicht.
  - min: 13
    saved: true
    text: Der Steinmetz tilgt einen Namen vom Denkmal. Im Herbst stehen zwei alte Leute an der Reling. Überfahrt für zwei.

solutions:
  - title: Die Mütze
    text: >-
      Veit Rehbein ist 1945 nicht gestorben. Er lenkte den Munitionszug in den Steinbruch, rettete das halbe Dorf
      und kroch in derselben Nacht nach Hause, fahnenflüchtig und überzeugt, zwei Eisenbahner getötet zu haben.
      Alma versteckte ihn auf dem Dachboden. Für ein paar Wochen, dachten beide.


      Die Männer von der Lok waren abgesprungen und in den Wirren der letzten Kriegstage weitergezogen. Erst 1951
      kam der Heizer zurück, im Ledermantel, um der Witwe zu danken. Niemand hat je nach Veit gefahndet, und
      Terroristen hat Posten 14 nie gesehen.
  - title: Die Mehllade
    text: >-
      Alma hätte nur die Treppe hinaufgehen müssen. Aber seit sie den Prospekt aus Kanada gefunden hatte, war sie
      sicher, dass ein freier Veit sie verlassen würde, wie alle sie verlassen hatten. Sie legte die Urkunde unter
      das Mehl und sagte, es sei die Polizei gewesen. Am nächsten Tag wollte sie es richtigstellen. Mit jedem Jahr
      wurde es unmöglicher.


      Damit er die Wahrheit nicht erfuhr, schaffte sie Radio und Zeitung ab. Den Fernsprecher nahm ihr die Bahn,
      den Laden eine neugierige Frage. Am Ende wusste sie von der Welt so wenig wie er.
  - title: Der Krug
    text: >-
      In der Karwoche 1980 bekam Veit eine Lungenentzündung. Einen Arzt wollte er nicht, aus Angst vor dem
      Zuchthaus, und Alma konnte ihm diese Angst nicht nehmen, ohne neunundzwanzig Jahre Lüge zu gestehen.


      So blieb ihr nur das Mittel, an dem sie als Kind gescheitert zu sein glaubte: Osterwasser, vor Sonnenaufgang
      geschöpft und schweigend heimgetragen. Der Steg zur Quelle war fort, also nahm sie den Tunnel. Das war nicht
      leichtsinnig und schon gar nicht verwirrt. Sie kannte den Fahrplan, und nach ihrer Uhr blieb ihr eine volle
      Stunde.
  - title: Zwanzig nach fünf
    text: >-
      Am 6. April 1980 um zwei Uhr früh begann in Deutschland zum ersten Mal seit 1949 wieder die Sommerzeit. Es
      stand in jeder Zeitung, es kam in jedem Radio, im Laden sprach man seit Wochen von nichts anderem. Schwester
      Gesine brachte sogar einen Zettel. Alma war wohl der einzige Mensch an der ganzen Strecke, der es nicht
      wusste; dafür hatte sie selbst gesorgt.


      Sie war schon auf dem Rückweg, den vollen Krug im Arm, als die Lichter kamen. Der Lokführer hat sich sein
      Leben lang gefragt, warum sie nicht schrie. Diesmal hat sie geschwiegen.

instructions:
  - title: Worum es geht
    text: >-
      Eine Frau ist gestorben, und es hätte nicht sein müssen. Ihr dürft einige Augenblicke ihres Lebens besuchen
      und in jedem eine Kleinigkeit verrücken. Ihr gewinnt oder verliert gemeinsam. Der Fall lässt sich nur einmal
      spielen: Lest also keine Karte, bevor ihr dazu aufgefordert werdet.


      Er handelt von einem Bahnunglück, vom Krieg und vom Tod einer Mutter.
  - title: Der Tisch
    text: >-
      Legt die 13 Geschichten verdeckt in eine Reihe, sodass ihr Zeit und Ort lesen könnt, und unter jede ihren
      verdeckten Hinweis. Die Schicksale bleiben als verdeckter Stapel daneben, ebenso 9 Zeitkarten und 4 Lupen.
      Die Lösung kommt zurück in die Schachtel.


      Deckt nun Geschichte 12 und ihren Hinweis auf und lest beide vor. Das kostet nichts.
  - title: Ein Besuch
    text: >-
      Beratet, wohin ihr wollt; das letzte Wort geht reihum. Gebt eine Zeitkarte ab, deckt eine beliebige
      Geschichte auf und lest sie vor. Das **fette** Wort nennt ihren Hinweis. Einmal je Zug dürft ihr eine Lupe
      abgeben und den Hinweis einer offenen Geschichte lesen.


      Stehen A, B und C zur Wahl, so entscheidet euch und deckt nur dieses eine Schicksal auf. Ein Plus bringt
      Alma der Rettung näher, ein Minus schadet ihr, bei 0 bleibt im Grunde alles, wie es war.
  - title: Besondere Schicksale
    text: >-
      Manche Schicksale verraten euch etwas, andere schenken oder nehmen euch eine Zeitkarte oder eine Lupe. Das
      gilt sofort. Was ihr nicht mehr habt, könnt ihr auch nicht verlieren.


      Einige geben oder kosten Punkte, wenn bestimmte andere Schicksale offen liegen oder verdeckt bleiben. Das
      prüft ihr erst am Schluss; die Reihenfolge spielt keine Rolle. Überhaupt wirken alle eure Eingriffe erst am
      Ende. Jede Geschichte zeigt, was ursprünglich geschah.
  - title: Das Ende
    text: >-
      Habt ihr nach einem Zug keine Zeitkarte mehr, ist das Spiel aus. Einigt euch vor dem Zählen auf drei
      Antworten: Warum rechnete Alma nicht mit dem Zug? Was wollte sie im Tunnel? Und was hat sie verschwiegen?


      Zählt dann die Punkte eurer Schicksale samt Zusätzen und Abzügen zusammen und lest das passende Ende. Ab 7 Punkten
      bleibt Alma am Leben. Zuletzt lest ihr die Lösung.
