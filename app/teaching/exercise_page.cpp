#include "app/document/language.h"
#include "app/document/typed_number.h"
#include "app/document/user_error.h"
#include "app/paint/rich_text.h"
#include "app/teaching/option_button.h"
#include "app/teaching/study_page.h"
#include "app/views/widgets.h"
#include "core/lecture/beats.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace parallax::app {

namespace {

/// An exercise's parts. A wrong answer gets its diagnosis, and a second one the hint as well.
class AnswerForm : public QWidget {
public:
    explicit AnswerForm(Study& study)
        : m_study(study), m_exercise(study.practice()->exercise),
          m_wording(wordingOf(study.document().setup().notation)), m_column(new QVBoxLayout(this))
    {
        m_column->setContentsMargins(0, 0, 0, 0);
        for (const Part& part : m_exercise.parts) {
            addPart(part);
        }
        m_hint = makeParagraph(
            "<b>" + QObject::tr("Hint:") + "</b> " + richText(m_exercise.hint, m_wording), "hint");
        m_hint->setObjectName("hint");
        m_column->addWidget(m_hint);
        m_hint->hide();
    }

    void showHint() { m_hint->show(); }

private:
    void addPart(const Part& part)
    {
        const QString suffix = "-" + QString::number(&part - m_exercise.parts.data() + 1);
        QLabel* verdict = makeParagraph({});
        verdict->setObjectName("verdict" + suffix);
        m_column->addWidget(makeParagraph(richText(part.instruction(), m_wording), "asking"));
        for (std::size_t index = 0; index < part.options.size(); ++index) {
            const QString letter = toQString(optionLetter(index));
            auto* option =
                new OptionButton("option" + suffix + letter,
                                 letter + ") " + richText(part.options[index], m_wording),
                                 [this, &part, verdict, index] {
                                     judge(part, *verdict, static_cast<double>(index));
                                 });
            connect(option, &OptionButton::clicked, option, [option, &part, index] {
                option->judge(part.accepts(static_cast<double>(index)));
            });
            m_column->addWidget(option);
        }
        if (!part.isChoice()) {
            addField(part, verdict, suffix);
        }
        m_column->addWidget(verdict);
        verdict->hide();
        connect(&m_study, &Study::progressed, verdict, [this, &part, verdict] {
            if (!m_solved.contains(&part)) {
                say(*verdict, "hint",
                    QObject::tr("The answer is %1.").arg(richText(part.answer(), m_wording)));
            }
        });
    }

    void addField(const Part& part, QLabel* verdict, const QString& suffix)
    {
        auto* field = new QLineEdit;
        field->setObjectName("answer" + suffix);
        field->setAccessibleName(plainText(part.instruction(), m_wording));
        field->setPlaceholderText(toQString(part.right.unit.symbol));
        field->setAcceptDrops(false);
        const auto check = [this, &part, verdict, field] {
            try {
                judge(part, *verdict,
                      parseNumber(field->text(), Measure::Length,
                                  {part.right.unit, m_wording.decimalMark == ',' ? '.' : ','}));
            } catch (const BadInput& error) {
                say(*verdict, "hint", error.message().toHtmlEscaped());
            }
        };
        connect(field, &QLineEdit::returnPressed, field, check);
        auto* row = new QHBoxLayout;
        row->addWidget(field, 1);
        row->addWidget(makeButton("check" + suffix, QObject::tr("Check"),
                                  QObject::tr("Check this answer"), check));
        m_column->addLayout(row);
    }

    static void say(QLabel& verdict, const char* role, const QString& html)
    {
        verdict.setText(html);
        setStyleState(&verdict, "role", role);
        verdict.show();
    }

    void judge(const Part& part, QLabel& verdict, double answer)
    {
        if (part.accepts(answer)) {
            say(verdict, "right",
                "<b>" + QObject::tr("Right.") + "</b> " + richText(part.answer(), m_wording));
            m_solved.insert(&part);
            if (m_solved.size() == m_exercise.parts.size()) {
                m_study.reveal(true);
            }
            return;
        }
        const Slip* slip = part.slipIn(answer);
        say(verdict, "wrong",
            "<b>" + QObject::tr("Not yet.") + "</b> " +
                (slip != nullptr ? richText(slip->diagnosis, m_wording) : QString()));
        if (std::exchange(m_hasErred, true) || slip == nullptr) {
            showHint();
        }
    }

    Study& m_study;
    Exercise m_exercise;
    Wording m_wording;
    QVBoxLayout* m_column;
    QLabel* m_hint = nullptr;
    std::set<const Part*> m_solved;
    bool m_hasErred = false;
};

} // namespace

StudyPage makeExercisePage(Study& study)
{
    const Study::Practice& practice = *study.practice();
    const Wording wording = wordingOf(study.document().setup().notation);
    QVBoxLayout* column = startPage(QObject::tr("Exercise %1").arg(practice.seed),
                                    plainText(practice.kind->title).toHtmlEscaped());
    column->addWidget(makeParagraph(richText(practice.exercise.statement(), wording)));
    auto* form = new AnswerForm(study);
    column->addWidget(form);
    auto* links = new QHBoxLayout;
    links->addStretch();
    links->addWidget(makeButton("show-hint", QObject::tr("Hint"), QObject::tr("Show a hint"),
                                [form] { form->showHint(); }));
    links->addWidget(makeButton("show-solution", QObject::tr("Solution"),
                                QObject::tr("Show the worked solution on the diagram"),
                                [&study] { study.reveal(false); }));
    column->addLayout(links);
    column->addStretch();
    return {column->parentWidget(),
            {makeContentsButton(study),
             emphasised(makeButton("another", QObject::tr("Another"),
                                   QObject::tr("The same kind of exercise, with other numbers"),
                                   [&study, kind = practice.kind, seed = practice.seed] {
                                       study.practise(*kind, seed + 1);
                                   }))}};
}

} // namespace parallax::app
