# What masking looks for, each as the group `value`. Line breaks are ignored. \w and \b go by ASCII.
mail: |-
  (?<![A-Za-z0-9._%+-])
  (?P<value>[A-Za-z0-9][A-Za-z0-9._%+-]{0,63}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63})+)
id: |-
  (?<!\d)(?P<value>
  [1-9]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dXx]|
  \d{3}-\d\d-\d{4}|
  \b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b|
  \b[EGST]\d{7,8}[A-Z]?\b|
  \b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?[A-Z0-9]{1,3})?\b
  )(?!\d)
card: |-
  (?<![\d.])(?P<value>[2-6](?:[ -]?\d){12,18})(?!\d)
phone: |-
  (?:(?i:phone|tel|mobile|cell|call|电话|手机)[^\d+(]{0,16}(?=\d{7,12}(?!\d))(?P<bare>)|(?<![\d+])(?<!\d[.:]))
  (?P<value>(?(bare)\d{7,12}|(?:
  \+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){2,5}(?<=\d{3})|\+\d{1,3}(?:[ .-]?\d){7,12}|
  1[3-9]\d(?:[ -]?\d{4}){2}|
  \(?0\d{1,4}\)?[ -]?\d{3,4}[ -]?\d{3,4}(?![A-Za-z_-])|0\d(?:[ .]\d\d){4}|
  (?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}|
  (?<![\w-])\d{3}-\d{4}(?![\w-]))))(?!\d)
address: |-
  (?P<value>
  (?<!\d)\d{1,5}[A-Za-z]?,? (?:[A-Z0-9][\wÀ-ž'’.-]{0,24} ){1,4}
  (?:Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Drive|Dr|Boulevard|Blvd|Way|Court|Ct|Place|Pl|Terrace|Square|Close|Row|Quay|
  Crescent|Parade|Highway|Hwy|Circle|Gardens|Grove|Hill|Park|Walk|Mews|Alley)\b(?:,? (?:Apt|Flat|Unit|Suite|#)\.? ?\w{1,5})?|
  (?:Calle|Rua|Rue|Avenida|Via|Carrer) (?:[\wÀ-ž'’.-]{1,24} ){0,4}?[\wÀ-ž'’.-]{1,24},? \d{1,5}|
  (?:[\u4e00-\u9fff]{1,4}[省市区县镇]){0,3}[\u4e00-\u9fff]{1,6}?(?:路|街|巷|弄|大道|胡同)(?:[一二三四五六七八九十]段)?
  \s?\d{1,5} ?[号號弄](?:院)?(?: ?\d{1,5} ?(?:号楼|单元|[号號栋幢楼樓层室])){0,4})
