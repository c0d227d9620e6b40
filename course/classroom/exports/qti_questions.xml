{% set TYPES = {"single": "multiple_choice", "several": "multiple_answers", "numerical": "numerical", "shortanswer": "short_answer", "matching": "matching"} %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro material(text, type="html") %}<material><mattext texttype="text/{{ type }}">{{ text }}</mattext></material>{% endmacro %}
{% macro equal(value, to="response1") %}<varequal respident="{{ to }}">{{ value }}</varequal>{% endmacro %}
{% macro score(points, action="Set") %}<setvar action="{{ action }}" varname="SCORE">{{ points }}</setvar>{% endmacro %}
{% macro shows(name) %}<displayfeedback feedbacktype="Response" linkrefid="{{ name }}_fb"/>{% endmacro %}
{% macro feedback(name, html) %}{% if html %}<itemfeedback ident="{{ name }}_fb"><flow_mat>{{ material(html) }}</flow_mat></itemfeedback>{% endif %}{% endmacro %}
{% macro always_shows(name, html) %}{% if html %}<respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ shows(name) }}</respcondition>{% endif %}{% endmacro %}
{% macro number_is_right(replies, goes_on) %}
{% for number, reply in replies.items() %}
{% set least, most = bounds(reply) %}
<respcondition continue="{{ goes_on }}">
  <conditionvar><or>{{ equal(reply.text) }}<and><vargte respident="response1">{{ least }}</vargte><varlte respident="response1">{{ most }}</varlte></and></or></conditionvar>
  {{ score(100) }}{{ shows(number) if reply.feedback else "" }}
</respcondition>
{% endfor %}
{% endmacro %}
{% macro question(item, id) %}
{% set kind, replies = item.kind, numbered(item) %}
<item ident="{{ id }}" title="{{ item.name }}">
  <itemmetadata><qtimetadata>
    {{ field("question_type", TYPES[kind] ~ "_question") }}
    {{ field("points_possible", 1) }}
    {{ field("original_answer_ids", replies|join(",")) }}
    {{ field("assessment_question_identifierref", id ~ "_bank") }}
  </qtimetadata></itemmetadata>
  <presentation>
    {{ material(item.text) }}
    {% if kind in ("numerical", "shortanswer") %}
    <response_str ident="response1" rcardinality="Single">
      <render_fib{% if kind == "numerical" %} fibtype="Decimal"{% endif %}><response_label ident="answer1" rshuffle="No"/></render_fib>
    </response_str>
    {% elif kind == "matching" %}
    {% for number, reply in replies.items() %}
    <response_lid ident="response_{{ number }}">
      {{ material(words(reply.text), "plain") }}
      <render_choice>
        {% for place in item.answers|map(attribute="match")|sort %}
        <response_label ident="{{ 2000 + place|int }}">{{ material(place, "plain") }}</response_label>
        {% endfor %}
      </render_choice>
    </response_lid>
    {% endfor %}
    {% else %}
    <response_lid ident="response1" rcardinality="{{ 'Multiple' if kind == 'several' else 'Single' }}">
      <render_choice>
        {% for number, reply in replies.items() %}
        <response_label ident="{{ number }}">{{ material(reply.text) }}</response_label>
        {% endfor %}
      </render_choice>
    </response_lid>
    {% endif %}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {# Some readers look for the number in the first condition only. #}
    {{ number_is_right(replies, "Yes") if kind == "numerical" and not item.otherwise else "" }}
    {{ always_shows("general", item.feedback) }}
    {% for number, reply in replies.items() if reply.feedback and kind not in ("matching", "numerical") %}
    <respcondition continue="Yes"><conditionvar>{{ equal(reply.text if kind == "shortanswer" else number) }}</conditionvar>{{ shows(number) }}</respcondition>
    {% endfor %}
    {% if kind == "numerical" %}
    {{ number_is_right(replies, "No") if item.otherwise else "" }}
    {% elif kind == "matching" %}
    {% for number, reply in replies.items() %}
    <respcondition continue="Yes"><conditionvar>{{ equal(2000 + reply.match|int, "response_" ~ number) }}</conditionvar>{{ score("%.2f"|format(100 / replies|length), "Add") }}</respcondition>
    {% endfor %}
    {% elif kind == "several" %}
    <respcondition continue="No">
      <conditionvar><and>
        {% for number, reply in replies.items() %}
        {% if reply.grade|float > 0 %}{{ equal(number) }}{% else %}<not>{{ equal(number) }}</not>{% endif %}
        {% endfor %}
      </and></conditionvar>
      {{ score(100) }}
    </respcondition>
    {% elif kind == "shortanswer" %}
    {# Canvas lists the alternatives in one condition. #}
    <respcondition continue="No"><conditionvar>{% for reply in replies.values() %}{{ equal(reply.text) }}{% endfor %}</conditionvar>{{ score(100) }}</respcondition>
    {% else %}
    {# A choice of ours may have tied right options. #}
    {% for number, reply in replies.items() if reply.grade|float > 0 %}
    <respcondition continue="No"><conditionvar>{{ equal(number) }}</conditionvar>{{ score(100) }}</respcondition>
    {% endfor %}
    {% endif %}
    {{ always_shows("general_incorrect", item.otherwise) }}
  </resprocessing>
  {{ feedback("general", item.feedback) }}
  {% for number, reply in replies.items() if kind != "matching" %}{{ feedback(number, reply.feedback) }}{% endfor %}
  {{ feedback("general_incorrect", item.otherwise) }}
</item>
{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ name }}" title="{{ bank.title }}">
<qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
<section ident="root_section">
{% for category in bank.categories %}
{% set questions %}{% for item in category.items %}{{ question(item, ident(name, category.path, item.name)) }}{% endfor %}{% endset %}
{% if category.items|length > 1 %}
{# A group, of which each student gets one variant. #}
<section ident="{{ ident(name, category.path) }}" title="{{ category.path.rpartition('/')[2] }}">
<selection_ordering><selection>
  <selection_number>1</selection_number>
  <selection_extension><points_per_item>1</points_per_item></selection_extension>
</selection></selection_ordering>
{{ questions }}
</section>
{% else %}
{{ questions }}
{% endif %}
{% endfor %}
</section>
</assessment>
</questestinterop>
