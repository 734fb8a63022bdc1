# Entries are parted by bars, and are English/Chinese. A scene passes over any that the persona already mentions.
given: >-
  Annika/若彤/ruotong | Bennett/柏川/baichuan | Corinne/可岚/kelan | Desmond/德铭/deming | Elodie/依澜/yilan |
  Fergus/峰屹/fengyi | Greta/歌宁/gening | Hollis/鸿远/hongyuan | Isadora/映荷/yinghe | Jonas/景澄/jingcheng |
  Katya/锦书/jinshu | Lorenzo/朗逸/langyi | Marisol/曼青/manqing | Nikhil/念舟/nianzhou | Odette/婉仪/wanyi |
  Percy/沛霖/peilin | Rosalind/芮宁/ruining | Soren/书珩/shuheng | Tamsin/恬悦/tianyue | Ulrich/禹辰/yuchen |
  Vivienne/薇然/weiran | Warren/望舒/wangshu | Yolanda/韵竹/yunzhu | Zubin/泽楷/zekai | Bridget/碧瑶/biyao |
  Conrad/承翰/chenghan | Delphine/黛琳/dailin | Emmett/恩睿/enrui | Freya/芳霏/fangfei | Gideon/冠霖/guanlin
family: >-
  Ashworth/岑/cen | Bellamy/柏/bai | Castellano/池/chi | Drummond/窦/dou | Ellery/鄂/e | Fairbanks/樊/fan |
  Galloway/耿/geng | Hargrove/霍/huo | Iverson/纪/ji | Jarrett/靳/jin | Kessler/邝/kuang | Lockhart/蔺/lin |
  Mercado/穆/mu | Nyberg/聂/nie | Oyelaran/欧/ou | Prescott/裴/pei | Quintero/祁/qi | Rasmussen/阮/ruan |
  Stavros/佘/she | Thackeray/滕/teng | Underhill/邬/wu | Valdez/冼/xian | Whitlock/晏/yan | Zielinski/臧/zang
firm: >-
  Brightwater Supply/澄川供应链 | Copperfield Partners/铜岭咨询 | Dunmore Trading/敦睦商贸 | Eastgate Media/东阙传媒 |
  Foxglove Design/青黛设计 | Granville Foods/谷岚食品 | Halcyon Travel/晴屿旅业 | Ironbridge Systems/铁桥系统 |
  Kingfisher Print/翠羽印务 | Larkspur Labs/飞燕实验室 | Millbrook Events/磨溪会展 | Oakhaven Group/橡湾集团 |
  Pinecrest Learning/松岭教育 | Redfern Interiors/红蕨装饰 | Stonemere Capital/石泽资本 | Wexford Instruments/维川仪器
project: >-
  Bluebell/蓝铃 | Cormorant/鸬鹚 | Driftwood/浮槎 | Evergreen/长青藤 | Firefly/流萤 | Goldfinch/金翅 | Hawthorn/山楂树 |
  Ironwood/铁杉 | Jasper/碧玺 | Kittiwake/海鸥湾 | Lodestar/启明星 | Marigold/金盏 | Nightjar/夜鹰 | Osprey/鱼鹰 |
  Peregrine/游隼 | Quicksilver/流银 | Redwood/红杉林 | Sandpiper/矶鹬 | Tamarind/罗望子 | Windlass/起锚
restaurant: >-
  Casa Oliveto/橄榄小院 | The Brass Ladle/铜勺记 | Maison Perrin/佩兰小馆 | Saffron Door/藏红门 | The Tin Lantern/锡灯笼 |
  Osteria Nove/九号食堂 | Little Anchovy/小银鱼 | Golden Persimmon/金柿子 | Ember and Rye/炭与麦 | The Plum House/梅子屋 |
  Fennel Street/茴香里 | Marrow and Vine/藤下小厨 | The Blue Tagine/蓝陶锅 | Juno's Table/阿诺家宴
place: >-
  Alder Point/桤木岬 | Bracken Falls/蕨溪瀑布 | Cinder Ridge/火石岭 | Dovetail Cove/燕尾湾 | Elkhorn Pass/鹿角垭 |
  Foxtail Meadow/狐尾草甸 | Garnet Lake/石榴湖 | Hollow Creek/空谷溪 | Kestrel Bluff/红隼崖 | Lantern Bay/灯笼湾 |
  Moss Canyon/青苔峡 | Otter Sound/水獭滩
room: >-
  Atlas room/昆仑厅 | Beacon room/灯塔厅 | Compass room/司南厅 | Delta room/江洲厅 | Equinox room/春分厅 |
  Fjord room/峡湾厅 | Glacier room/冰川厅 | Horizon room/天际厅 | Isthmus room/云桥厅 | Lagoon room/碧湖厅
street: >-
  Wickham Road/梧栖路 | Tanner Street/染坊街 | Pelham Avenue/沛林大道 | Orchard Row/果园巷 | Marlowe Lane/墨林路 |
  Kiln Street/窑前街 | Hazel Crescent/榛子湾路 | Garrick Way/嘉禾里 | Fenwick Drive/枫汇路 | Dray Court/车马巷
pastime: >-
  bouldering/抱石 | kayaking/皮划艇 | birding/观鸟 | stargazing/观星 | orienteering/定向越野 | sketching/速写 |
  paddleboarding/桨板 | foraging/采菌子 | geocaching/寻宝 | snorkeling/浮潜 | archery/射箭 | canyoning/溯溪
