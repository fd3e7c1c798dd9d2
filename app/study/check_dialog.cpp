#include "app/study/check_dialog.h"

#include "app/export/checked_submissions.h"
#include "app/files/disk.h"
#include "app/files/photo_files.h"
#include "app/language/errors.h"
#include "app/paint/rich_text.h"
#include "app/views/choice_list.h"
#include "app/views/screen_parts.h"
#include "app/views/widgets.h"
#include "core/screens/check_screen.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace parallax::app {
namespace {

QString htmlOf(const ui::CheckScreen& screen)
{
    if (screen.verdict.empty()) {
        return "<p>" + richText(screen.assignment) + "</p>";
    }
    QString html = "<h3>" + toQString(screen.verdict).toHtmlEscaped() + "</h3>";
    int index = 0;
    for (const auto& [name, paragraphs, lesson] : screen.findings) {
        html += "<h4>" + toQString(name).toHtmlEscaped() + "</h4>";
        for (const ui::RichText& paragraph : paragraphs) {
            html += "<p>" + richText(paragraph) + "</p>";
        }
        html += "<p><a href='#" + QString::number(index++) + "'>" +
                toQString(lesson.label).toHtmlEscaped() + "</a></p>";
    }
    html += "<hr>";
    for (const ui::RichText& fact : screen.facts) {
        html += "<p>" + richText(fact) + "</p>";
    }
    return html;
}

class CheckPanel : public QWidget {
public:
    CheckPanel(QtWorkspace& workspace, Feedback& feedback)
        : m_workspace(workspace), m_screen(ui::checkScreenOf(workspace.study()))
    {
        setAcceptDrops(true);
        m_matrices->setObjectName("check-matrices");
        m_matrices->setAccessibleName(QObject::tr("Your matrices"));
        m_matrices->setPlaceholderText(m_matrices->accessibleName());
        m_matrices->setPlainText(toQString(m_screen.form.matrices));
        m_matrices->setTabChangesFocus(true);
        m_matrices->setAcceptDrops(false);
        m_matrices->setMaximumHeight(scaled(110));
        connect(m_matrices, &QPlainTextEdit::textChanged, this, [this] {
            ui::keepCheckDraft(m_workspace, m_matrices->toPlainText().toStdString());
        });
        m_report->setObjectName("check-report");
        m_report->setAccessibleName(QObject::tr("Report"));
        m_report->setOpenLinks(false);
        m_report->setAcceptDrops(false);
        connect(m_report, &QTextBrowser::anchorClicked, this, [this, &feedback](const QUrl& link) {
            const ui::Command command =
                m_screen.findings.at(link.fragment().toUInt()).lesson.command;
            window()->close(); // It would cover the lesson.
            perform(command, m_workspace, feedback);
        });

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(makeParagraph(toQString(m_screen.introduction).toHtmlEscaped()));
        column->addWidget(m_matrices);
        column->addLayout(makeChoices());
        column->addWidget(m_isAssigned);
        column->addLayout(makeButtons());
        column->addWidget(m_report, 1);
        workspace.follow(this, Change::Setup | Change::GestureEnd, [this] { showReport(); });
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override
    {
        event->setAccepted(event->mimeData()->hasUrls());
    }

    void dropEvent(QDropEvent* event) override
    {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        QStringList paths;
        std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths),
                               &QUrl::toLocalFile);
        openFiles(paths);
    }

private:
    QLayout* makeChoices()
    {
        m_order->setAccessibleName(QObject::tr("Order of the numbers"));
        m_depthRange->setAccessibleName(QObject::tr("Depth range"));
        showEntries(*m_order, m_screen.orders, m_screen.form.order);
        showEntries(*m_depthRange, m_screen.depthRanges, m_screen.form.depthRange);
        m_isAssigned->setObjectName("check-assigned");
        m_isAssigned->setChecked(m_screen.form.hasAssignment);
        const auto checkAgain = [this] {
            if (!m_matrices->document()->isEmpty()) {
                checkMatrices();
            }
        };
        connect(m_isAssigned, &QCheckBox::clicked, this, checkAgain);
        auto* row = new QHBoxLayout;
        for (QComboBox* list : {m_order, m_depthRange}) {
            connect(list, &QComboBox::activated, this, checkAgain);
            row->addWidget(list);
        }
        return row;
    }

    QLayout* makeButtons()
    {
        auto* row = new QHBoxLayout;
        const auto add = [row](const char* name, const QString& text) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            row->addWidget(button);
            return button;
        };
        QPushButton* check = add("check-now", QObject::tr("Check"));
        check->setDefault(true);
        connect(check, &QPushButton::clicked, this, [this] { checkMatrices(); });
        connect(add("check-files", QObject::tr("Open Matrices or Pictures…")),
                &QPushButton::clicked, this,
                [this] { openFiles(QFileDialog::getOpenFileNames(this, QObject::tr("Open"))); });
        auto* starters = new QMenu(this);
        for (const auto& [id, name] : m_screen.starters) {
            starters->addAction(toQString(name), this,
                                [this, chosen = id] { saveStarter(chosen); });
        }
        add("check-starter", QObject::tr("Save Starter Code"))->setMenu(starters);
        return row;
    }

    void showReport()
    {
        if (!m_workspace.isInGesture()) {
            m_screen = ui::checkScreenOf(m_workspace.study());
            m_report->setHtml(htmlOf(m_screen));
        }
    }

    /// A refusal takes the report's place, since that would be of other input.
    void attempt(const std::function<void()>& action)
    {
        try {
            action();
            showReport();
        } catch (const UserError& error) {
            m_report->setHtml("<p><b>" + reasonOf(error).toHtmlEscaped() + "</b></p>");
        }
    }

    [[nodiscard]] ui::CheckForm form() const
    {
        return {m_matrices->toPlainText().toStdString(), m_order->value(), m_depthRange->value(),
                m_isAssigned->isChecked()};
    }

    void checkMatrices()
    {
        attempt([this] { ui::checkMatrices(m_workspace.study(), form()); });
    }

    void openFiles(QStringList paths)
    {
        paths.sort();
        attempt([&] {
            if (std::ranges::any_of(paths, isPhotoPath)) {
                ui::checkScreenshots(m_workspace.study(), readPictures(inEyeOrder(paths)));
            } else if (!paths.isEmpty()) {
                const QString text = toQString(readPrintedFiles(paths));
                m_matrices->selectAll(); // Unlike setting the text, this can be undone.
                m_matrices->insertPlainText(text);
                ui::checkMatrices(m_workspace.study(), form());
            }
        });
    }

    void saveStarter(const std::string& id)
    {
        const std::pair<std::string, std::string> file = ui::starterFileOf(m_workspace, id);
        const QString path = QFileDialog::getSaveFileName(this, QObject::tr("Save Starter Code"),
                                                          toQString(file.first));
        if (!path.isEmpty()) {
            attempt([&] { writeAtomically(path, QByteArray::fromStdString(file.second)); });
        }
    }

    QtWorkspace& m_workspace;
    ui::CheckScreen m_screen;
    QPlainTextEdit* m_matrices = new QPlainTextEdit;
    ChoiceList<std::string>* m_order = new ChoiceList<std::string>("check-order");
    ChoiceList<std::string>* m_depthRange = new ChoiceList<std::string>("check-depth-range");
    QCheckBox* m_isAssigned = new QCheckBox(QObject::tr("The lab's setup is my assignment"));
    QTextBrowser* m_report = new QTextBrowser;
};

} // namespace

void showRendererCheck(QtWorkspace& workspace, Feedback& feedback, QWidget* parent)
{
    ui::returnToAssignment(workspace.study());
    QDialog* dialog = makeSideWindow("renderer-check", QObject::tr("Check Your Renderer"), parent);
    dialog->layout()->addWidget(new CheckPanel(workspace, feedback));
    dialog->resize(scaled(500), std::min(scaled(620), parent->height()));
    dialog->move(parent->geometry().topLeft()); // The diagram and the picture lie farther right.
    dialog->show();
}

} // namespace parallax::app
