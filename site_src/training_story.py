"""How a model was trained, as far as its MODEL.training.json tells."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

FURTHER = "further"  # a stage that the file does not name


class Point(BaseModel):
    step: int
    validation_loss: float
    stage: str | None = None  # packs from release 0.1.0 have none


@dataclass
class Stage:
    name: str
    first_step: int
    loss: float  # on the validation names, at its last checkpoint


class TrainingStory(BaseModel):
    teachers: int = 0
    curve: list[Point] = Field(min_length=1)

    def stages(self) -> list[Stage]:
        first = self.curve[0]
        opening = first.stage or ("teachers" if self.teachers else "real")
        stages, gap = [Stage(opening, first.step, first.validation_loss)], 0
        for before, point in zip(self.curve, self.curve[1:], strict=False):
            # Checkpoints thin out as a stage goes on, and the next one takes its first at once.
            starts_over = gap > 2 and point.step == before.step + 1
            if point.stage != before.stage or (starts_over and not point.stage):
                stages.append(Stage(point.stage or FURTHER, point.step, point.validation_loss))
            stages[-1].loss, gap = point.validation_loss, point.step - before.step
        return stages
