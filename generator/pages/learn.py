"""The course."""

from generator.computed.course import lessons
from generator.site.section import Section, Site


def build(site: Site) -> Section:
    for lesson in lessons():
        site.claim(lesson.path)
    return Section({})
