# yaml-language-server: $schema=../schemas/variant.schema.json
name: {en: Putsch, fa: کودتا}
description:
  en: Claim any ally's power, whether you hold that ally or not. Whoever loses a challenge loses a card, and the last with a card wins.
  fa: قدرت هر متحدی را ادعا کنید، چه او را داشته باشید چه نه. بازندهٔ هر چالش کارتی از دست می‌دهد و آخرین کسی که کارت دارد برنده است.

rounds: 100
picks: none
market: none
hands: {deal: shuffled, sets: 1, size: 2}
counters:
  coins: {name: {en: coins, fa: سکه}, start: 2}

characters:
  banker:
    name: {en: Banker, fa: بانکدار}
    copies: 3
    description: {en: "Claim it to levy a tax, or to block aid.", fa: "برای گرفتن مالیات یا جلوگیری از کمک ادعایش کنید."}
  poisoner:
    name: {en: Poisoner, fa: زهرساز}
    copies: 3
    description: {en: "Claim it to poison.", fa: "برای زهر دادن ادعایش کنید."}
  pirate:
    name: {en: Pirate, fa: راهزن}
    copies: 3
    description: {en: "Claim it to rob, or to block a robbery.", fa: "برای دزدی یا جلوگیری از دزدی ادعایش کنید."}
  envoy:
    name: {en: Envoy, fa: فرستاده}
    copies: 3
    description: {en: "Claim it to exchange cards, or to block a robbery.", fa: "برای تعویض کارت یا جلوگیری از دزدی ادعایش کنید."}
  nurse:
    name: {en: Nurse, fa: پرستار}
    copies: 3
    description: {en: "Claim it to block poison.", fa: "برای جلوگیری از زهر ادعایش کنید."}

turn:
  - if: me.coins >= 10
    then: [{do: overthrow}]
    else:
      - one_of:
          income: [{gain: {counter: coins, amount: 1}}]
          aid: [{do: aid}]
          tax:
            text: {en: "Claim the Banker, and gain 3 coins.", fa: "بانکدار را ادعا کنید و ۳ سکه بگیرید."}
            do: [{do: {action: claim, with: {role: banker}, then: [{gain: {counter: coins, amount: 3}}]}}]
          rob: [{do: rob}]
          exchange:
            text:
              en: Claim the Envoy. Draw two cards from the reserve, and shuffle any two of yours into it.
              fa: فرستاده را ادعا کنید. دو کارت از ذخیره بکشید و دو کارت دلخواهتان را با آن بُر بزنید.
            do:
              - do:
                  action: claim
                  with: {role: envoy}
                  then:
                    - move: {from: reserve, to: me.hand, count: 2}
                    - move: {from: me.hand, to: reserve, count: 2, face_down: true}
                    - shuffle: reserve
          poison: {where: me.coins >= 3, do: [{do: poison}]}
          overthrow: {where: me.coins >= 7, do: [{do: overthrow}]}

actions:
  lose_a_card:
    - move: {from: me.hand, to: me.used, prompt: {en: "Which ally do you lose?", fa: "کدام متحد را از دست می‌دهید؟"}}
    - if: not count(me.hand)
      then: [{eliminate: {who: me}}]
  claim:
    with: [role]
    text:
      en: Say that you hold a character. Clockwise, each opponent may challenge you, until one does. If you hold it, show it, shuffle it into the reserve and draw another, and the challenger loses a card. If not, you lose a card, and what you claimed it for does not happen.
      fa: بگویید که شخصیتی را در دست دارید. حریفان ساعت‌گرد می‌توانند شما را به چالش بکشند، تا یکی چنین کند. اگر آن را دارید نشانش دهید، با ذخیره بُر بزنید و کارت دیگری بکشید، و چالشگر کارتی از دست می‌دهد. وگرنه شما کارتی از دست می‌دهید و آنچه برایش ادعا کرده بودید انجام نمی‌شود.
    do:
      - offer:
          as: doubter
          prompt: {en: "Do you challenge the claim?", fa: "این ادعا را به چالش می‌کشید؟"}
          do:
            - if: has(me.hand, role)
              then:
                - show: {where: card == role, as: proof}
                - move: {card: proof, to: reserve}
                - shuffle: reserve
                - move: {from: reserve, to: me.hand}
                - do: {action: lose_a_card, by: doubter}
              else: [{do: lose_a_card}, fail]
  aid:
    text:
      en: Gain 2 coins, unless an opponent blocks it by claiming the Banker.
      fa: ۲ سکه بگیرید، مگر آنکه حریفی با ادعای بانکدار جلویش را بگیرد.
    do:
      - offer:
          prompt: {en: "Do you claim the Banker, to block it?", fa: "برای جلوگیری از آن بانکدار را ادعا می‌کنید؟"}
          do: [{do: {action: claim, with: {role: banker}, by: player, then: [fail]}}]
      - gain: {counter: coins, amount: 2}
  rob:
    text:
      en: Choose an opponent, and claim the Pirate. Take 2 of their coins, unless they block it by claiming the Pirate or the Envoy.
      fa: یک حریف انتخاب کنید و راهزن را ادعا کنید. ۲ سکه از او بگیرید، مگر آنکه با ادعای راهزن یا فرستاده جلویش را بگیرد.
    do:
      - choose_player: {as: target}
      - do: {action: claim, with: {role: pirate}, else: [fail]}
      - ask:
          who: target
          options:
            claim_pirate: [{do: {action: claim, with: {role: pirate}, by: target, then: [fail]}}]
            claim_envoy: [{do: {action: claim, with: {role: envoy}, by: target, then: [fail]}}]
            allow: []
      - transfer: {counter: coins, amount: 2, from: target}
  poison:
    text:
      en: Choose an opponent, claim the Poisoner, and pay 3 coins. They lose a card, unless they block it by claiming the Nurse.
      fa: یک حریف انتخاب کنید، زهرساز را ادعا کنید و ۳ سکه بپردازید. او کارتی از دست می‌دهد، مگر آنکه با ادعای پرستار جلویش را بگیرد.
    do:
      - choose_player: {as: target}
      - do: {action: claim, with: {role: poisoner}, else: [fail]}
      - pay: {counter: coins, amount: 3}
      - ask:
          who: target
          options:
            claim_nurse: [{do: {action: claim, with: {role: nurse}, by: target, then: [fail]}}]
            allow: []
      - do: {action: lose_a_card, by: target}
  overthrow:
    - pay: {counter: coins, amount: 7}
    - do: {action: lose_a_card, by: opponent}

words:
  income: {en: income, fa: درآمد}
  aid: {en: aid, fa: کمک}
  tax: {en: tax as the Banker, fa: مالیات با بانکدار}
  rob: {en: rob as the Pirate, fa: دزدی با راهزن}
  exchange: {en: exchange as the Envoy, fa: تعویض با فرستاده}
  poison: {en: poison as the Poisoner, fa: زهر با زهرساز}
  overthrow: {en: overthrow, fa: براندازی}
  lose_a_card: {en: lose a card, fa: از دست دادن کارت}
  claim: {en: claim, fa: ادعا}
  role: {en: role, fa: نقش}
  claim_pirate: {en: claim the Pirate, fa: ادعای راهزن}
  claim_envoy: {en: claim the Envoy, fa: ادعای فرستاده}
  claim_nurse: {en: claim the Nurse, fa: ادعای پرستار}
  allow: {en: allow it, fa: پذیرفتن}

examples:
  a caught bluff costs a card and pays nothing, and an unchallenged block holds:
    players: 2
    stacks:
      reserve: [nurse, nurse, pirate, envoy]
    rounds:
      - answers: [tax, "yes", nurse, rob, p1, "no", claim_envoy, "no"]
    expect:
      counters: {coins: [2, 2]}
      hands: [[nurse], [pirate, envoy]]
