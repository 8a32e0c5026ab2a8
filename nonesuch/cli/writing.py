"""Giving a pack's default model a writer."""

from rich.progress import Progress

from nonesuch.cli.grading import grade
from nonesuch.cli.pipeline import PackBuilder
from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import ModelEntry
from nonesuch.core.pack import Pack
from nonesuch.export.contents import model_files
from nonesuch.export.proofreading import writers_proofreading
from nonesuch.export.writer import Draft, existing_pack, with_manifest, write_pack
from nonesuch.library.generator import load
from nonesuch.train.runner import Runner
from nonesuch.train.stages.writing import WRITER, WriterPlan, teach_writer


def add_writer(builder: PackBuilder, plan: WriterPlan, progress: Progress) -> None:
    teacher = builder.draft(existing_pack(builder.folder))
    if not teacher.manifest.models:
        raise NonesuchError("a writer is taught by the default model, so train that first.")
    teacher.manifest.models[teacher.manifest.default_model].writer = None  # not by an older one
    runner = Runner(WRITER, builder.data, plan.options, builder.saved, progress)
    trained = teach_writer(runner, load(with_manifest(teacher.manifest, teacher.files)), plan)
    entry = ModelEntry(architecture="gru", weights=trained.model.weight_count)

    def revise(old: Pack | None) -> Draft:
        draft = builder.draft(old)
        draft.add_model(WRITER, entry, model_files(WRITER, trained, builder.splits))
        appoint_writer(draft, plan)
        for name in (WRITER, draft.manifest.default_model):  # whose names are now the writer's
            draft.results["models"][name] = grade(builder.grader, draft, name)
        return draft

    with runner.waiting(f"measuring {WRITER}"):
        write_pack(builder.folder, revise)


def appoint_writer(draft: Draft, plan: WriterPlan | None) -> None:
    models = draft.manifest.models
    if plan and WRITER in models:
        models[WRITER].proofreading = writers_proofreading(plan.proofreading)
        models[draft.manifest.default_model].writer = WRITER
