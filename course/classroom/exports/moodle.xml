{# Booleans are in lower case: Moodle reads "False" as true. #}
{% macro html(tag, text) %}<{{ tag }} format="html"><text>{{ without_emoticons(text) }}</text></{{ tag }}>{% endmacro %}
<quiz>
  {% for category in bank.categories %}
  <question type="category">
    <category><text>{{ category.path }}</text></category>
  </question>
  {% for item in category.items %}
  {% set kind, is_choice = item.kind, item.kind in ("single", "several") %}
  <question type="{{ 'multichoice' if is_choice else kind }}">
    <name><text>{{ item.name }}</text></name>
    {{ html("questiontext", item.text) }}
    {{ html("generalfeedback", item.feedback) }}
    <defaultgrade>1</defaultgrade>
    {% if is_choice %}
    <single>{{ "true" if kind == "single" else "false" }}</single>
    <answernumbering>abc</answernumbering>
    {% endif %}
    {% if is_choice or kind == "matching" %}
    <shuffleanswers>true</shuffleanswers>
    {% elif kind == "shortanswer" %}
    <usecase>{{ item.case_matters|int }}</usecase>
    {% endif %}
    {% for reply in item.answers %}
    {% if kind == "matching" %}
    <subquestion format="html"><text>{{ without_emoticons(reply.text) }}</text><answer><text>{{ reply.match }}</text></answer></subquestion>
    {% else %}
    <answer fraction="{{ reply.grade }}" format="{{ 'html' if is_choice else 'plain_text' }}">
      {# In a short answer Moodle reads * as "anything". #}
      <text>{{ without_emoticons(reply.text) if is_choice else reply.text.replace("*", "\\*") }}</text>
      {{ html("feedback", reply.feedback) }}
      {% if kind == "numerical" %}
      <tolerance>{{ reply.tolerance }}</tolerance>
      {% endif %}
    </answer>
    {% endif %}
    {% endfor %}
    {% if item.otherwise and kind in ("numerical", "shortanswer") %}
    <answer fraction="0" format="plain_text"><text>*</text>{{ html("feedback", item.otherwise) }}</answer>
    {% elif item.otherwise %}
    {{ html("incorrectfeedback", item.otherwise) }}
    {% endif %}
    {% if item.hint %}
    {{ html("hint", item.hint) }}
    {% endif %}
  </question>
  {% endfor %}
  {% endfor %}
</quiz>
