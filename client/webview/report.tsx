// The entry point of the report page, which holds its data and has no editor behind it.
import './styles/report.css';
import './styles/content.css';
import * as l10n from '@vscode/l10n';
import { render, type VNode } from 'preact';
import type { Report } from '../../server/protocol/export';
import type { Target } from '../../server/protocol/webview';
import { PAPER_PALETTE } from './charts/palette';
import { facts } from '../facts';
import { formatScope } from './format';
import { Note, Subtitle, Term } from './parts/controls';
import { describeCorpus, Objects, Words } from './parts/overview';
import { Section } from './parts/section';
import { SettingsList } from './parts/settings';
import { describeTerm, Evidence, Storylines, Timeline } from './parts/story';
import { SurfaceContext, type Surface } from './parts/surface';

function ReportPage({ report }: { report: Report }): VNode {
  const { title, status, overview, map, stories, settings } = report;
  const indexOf = (target: Target): number =>
    stories.findIndex(
      ({ story }) => target.view === 'story' && target.terms[0] === story.card.term,
    );
  const surface: Surface = {
    palette: PAPER_PALETTE,
    status,
    leadsTo: (target) => indexOf(target) >= 0,
    open: (target) => (location.hash = `story-${indexOf(target) + 1}`),
  };
  return (
    <SurfaceContext.Provider value={surface}>
      <main>
        <h1>{title}</h1>
        <Subtitle
          text={facts(formatScope(status.scope), status.corpus && describeCorpus(status.corpus))}
        />
        {status.notes.length > 0 && <Note>{status.notes.join(' ')}</Note>}
        {overview.length > 0 && <Objects rows={overview} />}
        {map.nodes.length > 0 && <Words map={map} />}
        {stories.map(({ story, storylines }, i) => (
          <article id={`story-${i + 1}`} tabIndex={-1}>
            <h1>
              <Term card={story.card} />
            </h1>
            <Subtitle text={describeTerm(story.card)} />
            <Timeline story={story} />
            <Storylines card={story.card} storylines={storylines} />
            <Evidence story={story} />
          </article>
        ))}
        <footer>
          <Section
            title={l10n.t('Settings')}
            hint={l10n.t('Keii made this page from the documents alone, under these settings.')}
          >
            <SettingsList settings={settings} />
          </Section>
        </footer>
      </main>
    </SurfaceContext.Provider>
  );
}

const report: Report = JSON.parse(document.getElementById('start')!.textContent);
l10n.config({ contents: report.translation.bundle });
document.documentElement.lang = report.translation.language;
document.title = report.title;
render(<ReportPage report={report} />, document.getElementById('root')!);
