#@about_extension
version: 2
extends: tokentutor
#@about_id
id: $id
title: @course_title
#@about_extension_languages
languages: [$languages]

#@about_leave_out
leave_out: []

#@about_own_parts
$parts
