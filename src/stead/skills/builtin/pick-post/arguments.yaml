version: 1
arguments:
  when: {description: when the post was made, type: time}
  about: {description: the topic of the post, type: phrase}
