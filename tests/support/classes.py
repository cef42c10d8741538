"""Pydantic source for tests."""

TICKET = r"""class Team(str, Enum):
    BILLING = "billing"
    SHIPPING = "shipping"


class Person(BaseModel):
    full_name: str = Field(alias="name", max_length=20)


class Ticket(Person):
    team: Team
    order: str = Field(pattern=r"^[A-Z]-\d{2}$")
    stars: int = Field(ge=1, le=5)
    due: Literal["never"] | Person | None = None

    @field_validator("stars")
    @classmethod
    def lucky(cls, stars):
        if stars == 4:
            raise ValueError("four is unlucky")
        return stars
"""
GOOD = '{"name": "Al", "team": "billing", "order": "A-12", "stars": 5}'
UNLUCKY = GOOD.replace("5", "4")


def leaving_a_mark(mark):
    """The classes, with a last line that makes the file `mark` whenever they are run."""
    return f"{TICKET}\n    open({str(mark)!r}, 'w').close()\n"
