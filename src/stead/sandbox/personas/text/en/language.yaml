version: 1
given: {Aaron: aaron, Abby: abby, Adrian: adrian, Aisha: aisha, Alice: alice, Amir: amir, Andre: andre, Anika: anika, Beth: beth, Bianca: bianca, Brian: brian, Caleb: caleb, Camille: camille, Carlos: carlos, Chloe: chloe, Colin: colin, Dana: dana, Darius: darius, Deepa: deepa, Dominic: dominic, Eleanor: eleanor, Eli: eli, Emeka: emeka, Erin: erin, Farah: farah, Felix: felix, Fiona: fiona, Gabe: gabe, Gemma: gemma, Grant: grant, Hana: hana, Harvey: harvey, Heidi: heidi, Hugo: hugo, Imani: imani, Isaac: isaac, Ivy: ivy, Jamal: jamal, Jasmine: jasmine, Joel: joel, José: jose, Julia: julia, Kai: kai, Karen: karen, Keith: keith, Kenji: kenji, Lara: lara, Leon: leon, Lucy: lucy, Luis: luis, Malik: malik, Megan: megan, Miles: miles, Mina: mina, Naomi: naomi, Neil: neil, Nina: nina, Noor: noor, Olivia: olivia, Omar: omar, Oscar: oscar, Paige: paige, Pavel: pavel, Quinn: quinn, Rachel: rachel, Ravi: ravi, Renée: renee, Rory: rory, Ruby: ruby, Sasha: sasha, Simon: simon, Sofia: sofia, Tara: tara, Theo: theo, Tina: tina, Trevor: trevor, Uma: uma, Victor: victor, Wendy: wendy, Will: will, Xavier: xavier, Yara: yara, Yusuf: yusuf, Zoë: zoe}
family: {Abbott: abbott, Adeyemi: adeyemi, Ahmed: ahmed, Alvarez: alvarez, Bailey: bailey, Banerjee: banerjee, Becker: becker, Brooks: brooks, Campbell: campbell, Castillo: castillo, Cho: cho, Clarke: clarke, Cohen: cohen, Costa: costa, Dalton: dalton, Dubois: dubois, Edwards: edwards, Eriksen: eriksen, Fischer: fischer, Flores: flores, Foster: foster, Gallagher: gallagher, García: garcia, Gupta: gupta, Haddad: haddad, Hayes: hayes, Hughes: hughes, Ibrahim: ibrahim, Ito: ito, Jensen: jensen, Johnson: johnson, Kaplan: kaplan, Khan: khan, Kowalski: kowalski, Lambert: lambert, Lee: lee, MacLeod: macleod, Mensah: mensah, Moreno: moreno, Murphy: murphy, Nguyen: nguyen, Novak: novak, "O'Brien": obrien, Osei: osei, Park: park, Patel: patel, Petrov: petrov, Reid: reid, Rossi: rossi, Santos: santos, Shah: shah, Silva: silva, Singh: singh, Smith: smith, Sullivan: sullivan, Tanaka: tanaka, Thompson: thompson, Tran: tran, Turner: turner, Vargas: vargas, Walsh: walsh, Watanabe: watanabe, Williams: williams, Wong: wong, Young: young}
name: "{given} {family}"
called: "{given}"
handle: "{given}.{family}"
screen_names: "{name} | {first} [🌿|✨|☕|🌙|🍋] | {first} [wanders|at home|offline|again|makes things] | [just|simply|little] {first} | [Sleepy|Feral|Tiny|Salty|Quiet] [Otter|Heron|Noodle|Badger|Comet]"
screen_handles: "{first}_{last} | {first}{number} | [its|hey|not|just]{first} | {last}_{number} | [sleepy|feral|tiny|salty|quiet|damp]_[otter|heron|noodle|badger|comet|kettle]{number}"
bios: "[coffee|tea|snacks] first, [questions|opinions|plans] later | [mostly|only] here for the [food|dogs|comments] | [amateur|retired|recovering] [everything|perfectionist|night owl] | [weekends|life] outside | posting [badly|rarely|too much] since 20[14|17|19|21] | [she/her|he/him|they/them]"
phones: "+1 206 555 01## | +1 425 555 01## | +1 503 555 01##"
home_domains: [mail.example, inbox.example, example.com, example.net]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
date: "{month} {day}"
greetings: "Hi {to}, | Hi {to}, | Hello {to}, | {to}, | Hey {to},"
closings: "Thanks,\n{from} | Best,\n{from} | {from} | All the best,\n{from} | {name}\n{phone} | {from}\n\nSent from my phone"
reply_prefix: "Re: "
reactions: 👍 | 👍 | 👍 | 👀 | 🙏 | ❤️ | 🙌
relations: {colleague: Colleagues, client: Clients, vendor: Vendors, family: Family, friend: Friends, stranger: Others}
languages: {en: English, zh: Chinese, es: Spanish, fr: French, de: German, pt: Portuguese}
told:
  working_hours: I work {value}, Monday to Friday.
  meeting_minutes: Meetings that I set up last {value} minutes.
  sign_off: 'I end my mails with "{value}".'
  mail_account: "{who} get mail from {value}."
  language: I write to {who} in {value}.
