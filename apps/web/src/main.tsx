import '@fontsource/young-serif/400.css';
import '@fontsource-variable/instrument-sans/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { answers } from './api/hooks.js';
import { ignoreSecondClick } from './controls/single-clicks.js';
import { Addresses } from './shell/addresses.js';
import { keepPlace } from './shell/place.js';
import { Routes } from './shell/routes.js';

addEventListener('click', ignoreSecondClick, { capture: true });
keepPlace();

createRoot(document.getElementById('page')!).render(
  <StrictMode>
    <QueryClientProvider client={answers}>
      <Addresses>
        <Routes />
      </Addresses>
    </QueryClientProvider>
  </StrictMode>,
);
