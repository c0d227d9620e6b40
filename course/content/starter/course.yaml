#@about_course
version: 1
#@about_id
id: $id
title: @course_title
#@about_languages
languages: [$languages]
#@about_tokenizer
tokenizer: mini
#@about_pass_mark
pass_mark: 70
#@about_parts
parts:
  - lessons: [first-lesson]
