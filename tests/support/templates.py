"""A model with another chat template."""

import shutil
from xml.etree import ElementTree

USUAL = (
    "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' + m.content + '<|im_end|>\\n' }}"
    "{% endfor %}{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}"
)
ALTERNATING = (
    "{% for m in messages %}{% if m.role != ['user', 'assistant'][loop.index0 % 2] %}"
    "{{ raise_exception('Roles must alternate.') }}{% endif %}[{{ m.content }}]{% endfor %}"
)


def with_template(model, copy, template):
    shutil.copytree(model, copy)
    graph = ElementTree.parse(copy / "openvino_tokenizer.xml")
    for setting in graph.iterfind("rt_info/*"):
        if "chat_template" in setting.tag:
            setting.set("value", template)
    graph.write(copy / "openvino_tokenizer.xml", encoding="utf-8")
    return copy
